import {
  type Audience,
  checkInSteps,
  type CheckOptions,
  type Extraction,
  indexSources,
  indexTruth,
  InputError,
  type SourceIndex,
  type SourceText,
  type TruthFile,
  type TruthIndex,
} from "@/lib/engine";
import { whileWanted } from "./interruptible";
import { patchFor, type ReportPatch } from "./report-patch";

export interface CheckRequest extends Pick<CheckOptions, "modelCutoff" | "bands"> {
  text: string;
  audience: Audience;
  asOf: string;
  /** Sent with the first request, and again only when it changes. */
  truth?: TruthFile;
  /** Sent with the ground truth, and whenever they change. */
  sources?: SourceText[];
}

/** "overtaken" tells the worker that the text has changed, and is its reply to the check that it gave up. */
export type WorkerRequest = CheckRequest | "overtaken";
/** A patch is against the last report that this worker made. */
export type WorkerReply = ReportPatch | { problem: string } | "overtaken";

let index: TruthIndex;
let sourceIndex: SourceIndex | undefined;
let lastClaims: readonly Extraction[] = [];
let latest: WorkerRequest;

async function answer(request: CheckRequest): Promise<WorkerReply> {
  const { text, truth, sources, ...options } = request;
  try {
    if (truth) index = indexTruth(truth);
    if (sources) sourceIndex = sources.length > 0 ? indexSources(sources, index.file.settings) : undefined;
    const steps = checkInSteps(text, { ...options, truth: index, sources: sourceIndex });
    const report = await whileWanted(steps, () => latest === request);
    if (!report) return "overtaken";
    const patch = patchFor(report, lastClaims);
    lastClaims = report.extractions;
    return patch;
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

self.onmessage = ({ data }: MessageEvent<WorkerRequest>): void => {
  latest = data;
  // A rejected promise alone would not reach the page's error handler.
  if (data !== "overtaken") answer(data).then((reply) => self.postMessage(reply), reportError);
};
