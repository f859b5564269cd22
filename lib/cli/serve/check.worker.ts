import { parentPort } from "node:worker_threads";
import { type RecordedRun, recordRun } from "@/lib/agent-runs/record-run";
import {
  checkDraft,
  indexSources,
  indexTruth,
  InputError,
  LimitError,
  type CheckOptions,
  type Report,
  type SourceText,
  type TruthFile,
  type TruthIndex,
} from "@/lib/engine";
import type { Refusal } from "@/lib/services/check/check-apart";

interface DraftJob {
  text: string;
  options: Omit<CheckOptions, "truth" | "sources">;
  /** Left out while it is the same as the last job's. */
  newTruth?: TruthFile;
  documents?: readonly SourceText[];
}

export type Job = DraftJob | { transcript: string };

let truth: TruthIndex;

function check({ text, options, newTruth, documents }: DraftJob): Report {
  if (newTruth) truth = indexTruth(newTruth);
  const sources = documents && indexSources(documents, truth.file.settings);
  return checkDraft(text, { ...options, truth, sources });
}

function record(transcript: string): RecordedRun | Refusal {
  try {
    return recordRun(transcript);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.message, overLimit: error instanceof LimitError };
  }
}

parentPort?.on("message", (job: Job) => {
  // The main thread reads JSON faster than it reads a cloned object.
  parentPort?.postMessage(JSON.stringify("transcript" in job ? record(job.transcript) : check(job)));
});
