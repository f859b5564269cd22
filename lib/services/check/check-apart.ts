import { type RecordedRun, recordRun } from "@/lib/agent-runs/record-run";
import { checkDraft, type CheckOptions, InputError, LimitError, type Report } from "@/lib/engine";
import { assertCheckable } from "@/lib/engine/text/draft-limits";

/** About 5,000 words. A shorter draft holds up other requests for too short a time to notice. */
const LONGEST_IN_PLACE = 32_000;
/** Most of a transcript is tool output, which is quick to get through. */
const LONGEST_RUN_IN_PLACE = 200_000;

/** An InputError as data, since an error loses its class between threads. */
export interface Refusal {
  refusal: string;
  overLimit: boolean;
}

export interface Elsewhere {
  check(text: string, options: CheckOptions): Promise<Report>;
  recordRun(transcript: string): Promise<RecordedRun | Refusal>;
}

// The dashboard is bundled apart from `serve`, which starts the thread.
const shared = globalThis as { hallucinationGuardChecker?: Elsewhere };

export function checkLongDraftsIn(thread: Elsewhere): void {
  shared.hallucinationGuardChecker = thread;
}

/** `checkDraft` for a server, which has other requests to answer meanwhile. */
export async function checkApart(text: string, options: CheckOptions): Promise<Report> {
  const thread = shared.hallucinationGuardChecker;
  if (!thread || text.length <= LONGEST_IN_PLACE) return checkDraft(text, options);
  // An error loses its class between threads, so bad input is refused on this side.
  assertCheckable(text);
  return thread.check(text, options);
}

/** `recordRun` for a server. */
export async function recordRunApart(transcript: string): Promise<RecordedRun> {
  const thread = shared.hallucinationGuardChecker;
  if (!thread || transcript.length <= LONGEST_RUN_IN_PLACE) return recordRun(transcript);
  const reply = await thread.recordRun(transcript);
  if ("refusal" in reply) throw new (reply.overLimit ? LimitError : InputError)(reply.refusal);
  return reply;
}
