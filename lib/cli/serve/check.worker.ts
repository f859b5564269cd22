import { parentPort } from "node:worker_threads";
import {
  checkDraft,
  indexSources,
  indexTruth,
  type CheckOptions,
  type SourceText,
  type TruthFile,
  type TruthIndex,
} from "@/lib/engine";

export interface CheckJob {
  text: string;
  options: Omit<CheckOptions, "truth" | "sources">;
  /** Left out while it is the same as the last job's. */
  newTruth?: TruthFile;
  documents?: readonly SourceText[];
}

let truth: TruthIndex;

parentPort?.on("message", ({ text, options, newTruth, documents }: CheckJob) => {
  if (newTruth) truth = indexTruth(newTruth);
  const sources = documents && indexSources(documents, truth.file.settings);
  // The main thread reads JSON faster than it reads a cloned object.
  parentPort?.postMessage(JSON.stringify(checkDraft(text, { ...options, truth, sources })));
});
