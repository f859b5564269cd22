import { checkDraft, type CheckOptions } from "@/lib/engine";
import { ModelError, type Model, type ModelCall, type Prompt } from "@/lib/model";
import { rulesOnly, type CheckedReport } from "../deep-check/checked-report";
import { deepCheck } from "../deep-check/deep-check";
import { DATA_NEEDED, MASK } from "../prompts";

export type Progress =
  | { step: "text"; piece: string }
  | { step: "checking" }
  /** The text so far failed, and a second attempt starts from nothing. */
  | { step: "regenerating"; fails: number };

export interface WritingOptions {
  model: Model;
  /** What to check a text against. It is asked for each text, since the passages that bear on it differ. */
  checkFor: (text: string) => CheckOptions | Promise<CheckOptions>;
  /** Adds the deep check to each attempt. */
  deep?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** One reply of the model. One that was interrupted keeps what text arrived, and has no report. */
export type Attempt = { prompt: Prompt; text: string } & (
  { report: CheckedReport; call: ModelCall; error: null } | { report: null; call: null; error: ModelError }
);

/** Holds a model's text to the rule on links: each must come from the brief or from what is on file. */
export function writtenFrom(brief: string, options: WritingOptions): WritingOptions {
  return { ...options, checkFor: async (text) => ({ ...(await options.checkFor(text)), generated: { brief } }) };
}

export async function attempt(prompt: Prompt, options: WritingOptions, maxTokens?: number): Promise<Attempt> {
  const { model, checkFor, deep, signal, onProgress } = options;
  let received = "";
  const onText = (piece: string): void => {
    received += piece;
    onProgress?.({ step: "text", piece });
  };

  try {
    const { call } = await model.write({ job: "writing", prompt, signal, onText, maxTokens });
    onProgress?.({ step: "checking" });
    // A mask that the model copied out is a gap for the author, and must fail as one.
    const text = received.trim().replaceAll(MASK, DATA_NEEDED);
    const check = await checkFor(text);
    const report = deep ? await deepCheck(text, { model, check, signal }) : rulesOnly(checkDraft(text, check));
    return { prompt, text, report, call, error: null };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return { prompt, text: received, report: null, call: null, error };
  }
}
