import {
  type Audience,
  checkDraft,
  type CheckOptions,
  indexSources,
  indexTruth,
  InputError,
  type Report,
  type SourceIndex,
  type SourceText,
  type TruthFile,
  type TruthIndex,
} from "@/lib/engine";

export interface CheckRequest extends Pick<CheckOptions, "modelCutoff" | "bands"> {
  text: string;
  audience: Audience;
  asOf: string;
  /** Sent with the first request, and again only when it changes. */
  truth?: TruthFile;
  /** Sent with the ground truth, and whenever they change. */
  sources?: SourceText[];
}

export type CheckReply = { report: Report } | { problem: string };

let index: TruthIndex;
let sourceIndex: SourceIndex | undefined;

function answer({ text, truth, sources, ...options }: CheckRequest): CheckReply {
  try {
    if (truth) index = indexTruth(truth);
    if (sources) sourceIndex = sources.length > 0 ? indexSources(sources, index.file.settings) : undefined;
    return { report: checkDraft(text, { ...options, truth: index, sources: sourceIndex }) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

self.onmessage = ({ data }: MessageEvent<CheckRequest>): void => self.postMessage(answer(data));
