import { parentPort } from "node:worker_threads";
import { checkRun } from "@/lib/agent-runs";
import { recordRun } from "@/lib/agent-runs/record-run";
import {
  checkDraft,
  indexSources,
  indexTruth,
  InputError,
  type CheckOptions,
  type Report,
  type SourceText,
  type TruthFile,
  type TruthIndex,
} from "@/lib/engine";
import { refusalAsData } from "@/lib/files/refusal-data";
import type { Outcome, Task } from "@/lib/services/check/check-apart";
import { describeFault } from "@/lib/services/core/log-fault";

interface DraftJob {
  name: "checkDraft";
  text: string;
  options: Omit<CheckOptions, "truth" | "sources">;
  /** Left out while it is the same as the last job's. */
  newTruth?: TruthFile;
  documents?: readonly SourceText[];
}

export type Job = DraftJob | Task;
export type Reply = { id: number } & ({ outcome: Outcome } | { fault: string });

let held: { file: TruthFile; index?: TruthIndex };

function check({ text, options, newTruth, documents }: DraftJob): Report {
  if (newTruth) held = { file: newTruth };
  const truth = (held.index ??= indexTruth(held.file));
  const sources = documents && indexSources(documents, truth.file.settings);
  return checkDraft(text, { ...options, truth, sources });
}

async function perform(job: Job): Promise<object> {
  switch (job.name) {
    case "checkDraft":
      return check(job);
    case "recordRun":
      return recordRun(job.transcript);
    case "checkRun":
      return checkRun(job.run);
    case "judge": {
      // The judge searches the database, so this thread opens a connection of its own.
      const { createContext } = await import("@/lib/services/core");
      const { judgeReport } = await import("@/lib/services/judge/judge-report");
      return judgeReport(createContext(job.actor), job.request);
    }
  }
}

async function replyTo(id: number, job: Job): Promise<Reply> {
  try {
    return { id, outcome: { result: await perform(job) } };
  } catch (error) {
    if (!(error instanceof InputError)) return { id, fault: describeFault(error) };
    return { id, outcome: refusalAsData(error) };
  }
}

parentPort?.on("message", async ({ id, job }: { id: number; job: Job }) => {
  // The main thread reads JSON faster than it reads a cloned object.
  parentPort?.postMessage(JSON.stringify(await replyTo(id, job)));
});
