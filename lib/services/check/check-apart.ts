// A server has other requests to answer during slow work, so `serve` lends threads for it. With none, it is done in place.
import { type RecordedRun, recordRun } from "@/lib/agent-runs/record-run";
import { checkDraft, type CheckOptions, type Report } from "@/lib/engine";
import { type RefusalData, refusalFromData } from "@/lib/files/refusal-data";
import type { Actor } from "../core";

/** About 5,000 words. A shorter draft holds up other requests for too short a time to notice. */
const LONGEST_IN_PLACE = 32_000;
/** Most of a transcript is tool output, which is quick to get through. */
const LONGEST_RUN_IN_PLACE = 200_000;

export type Task =
  | { name: "recordRun"; transcript: string }
  | { name: "checkRun"; run: string | object }
  | { name: "judge"; actor: Actor; request: { text: string } };

export type Outcome = { result: unknown } | RefusalData;

export interface Elsewhere {
  check(text: string, options: CheckOptions): Promise<Outcome>;
  perform(task: Task): Promise<Outcome>;
}

// The dashboard is bundled apart from `serve`, which starts the threads.
const shared = globalThis as { hallucinationGuardThreads?: Elsewhere };

export function doSlowWorkIn(threads: Elsewhere): void {
  shared.hallucinationGuardThreads = threads;
}

export async function checkApart(text: string, options: CheckOptions): Promise<Report> {
  const threads = shared.hallucinationGuardThreads;
  if (!threads || text.length <= LONGEST_IN_PLACE) return checkDraft(text, options);
  return resultOf(await threads.check(text, options));
}

export async function recordRunApart(transcript: string): Promise<RecordedRun> {
  if (transcript.length <= LONGEST_RUN_IN_PLACE) return recordRun(transcript);
  return performApart({ name: "recordRun", transcript }, () => recordRun(transcript));
}

/** `inPlace` does the same work as the task. */
export async function performApart<Result>(task: Task, inPlace: () => Result | Promise<Result>): Promise<Result> {
  const threads = shared.hallucinationGuardThreads;
  return threads ? resultOf(await threads.perform(task)) : inPlace();
}

function resultOf<Result>(outcome: Outcome): Result {
  if ("refusal" in outcome) throw refusalFromData(outcome);
  return outcome.result as Result;
}
