import {
  type Audience,
  checkDraft,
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

/** A patch is against the last report that this worker made. */
export type WorkerReply = ReportPatch | { problem: string };

let index: TruthIndex;
let sourceIndex: SourceIndex | undefined;
let lastClaims: readonly Extraction[] = [];

function answer({ text, truth, sources, ...options }: CheckRequest): WorkerReply {
  try {
    if (truth) index = indexTruth(truth);
    if (sources) sourceIndex = sources.length > 0 ? indexSources(sources, index.file.settings) : undefined;
    const report = checkDraft(text, { ...options, truth: index, sources: sourceIndex });
    const patch = patchFor(report, lastClaims);
    lastClaims = report.extractions;
    return patch;
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

self.onmessage = ({ data }: MessageEvent<CheckRequest>): void => self.postMessage(answer(data));
