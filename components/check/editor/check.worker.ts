import {
  type Audience,
  checkDraft,
  indexTruth,
  InputError,
  type Report,
  type TruthFile,
  type TruthIndex,
} from "@/lib/engine";

export interface CheckRequest {
  text: string;
  audience: Audience;
  asOf: string;
  /** Sent with the first request, and again only when it changes. */
  truth?: TruthFile;
}

export type CheckReply = { report: Report } | { problem: string };

let index: TruthIndex;

function answer({ text, audience, asOf, truth }: CheckRequest): CheckReply {
  try {
    if (truth) index = indexTruth(truth);
    return { report: checkDraft(text, { truth: index, audience, asOf }) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

self.onmessage = ({ data }: MessageEvent<CheckRequest>): void => self.postMessage(answer(data));
