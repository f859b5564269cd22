import { checkDraft, type CheckOptions } from "@/lib/engine";
import { ModelError, type Model, type ModelCall, type Prompt } from "@/lib/model";
import { rulesOnly, type CheckedReport } from "../deep-check/checked-report";
import { deepCheck } from "../deep-check/deep-check";
import { DATA_NEEDED, MASK } from "../prompts";

export interface WritingOptions {
  model: Model;
  check: CheckOptions;
  /** Adds the deep check to each attempt. */
  deep?: { trustLinks: boolean };
  signal?: AbortSignal;
}

/** One reply of the model. One that was interrupted keeps what text arrived, and has no report. */
export type Attempt = { prompt: Prompt; text: string } & (
  { report: CheckedReport; call: ModelCall; error: null } | { report: null; call: null; error: ModelError }
);

export interface AttemptListener {
  onText?: (piece: string) => void;
  onWritten?: () => void;
}

export async function attempt(
  prompt: Prompt,
  options: WritingOptions & AttemptListener,
  maxTokens?: number,
): Promise<Attempt> {
  const { model, check, deep, signal } = options;
  let received = "";
  const onText = (piece: string): void => {
    received += piece;
    options.onText?.(piece);
  };

  try {
    const { call } = await model.write({ job: "writing", prompt, signal, onText, maxTokens });
    options.onWritten?.();
    // A mask that the model copied out is a gap for the author, and must fail as one.
    const text = received.trim().replaceAll(MASK, DATA_NEEDED);
    const report = deep ? await deepCheck(text, { model, check, signal, ...deep }) : rulesOnly(checkDraft(text, check));
    return { prompt, text, report, call, error: null };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return { prompt, text: received, report: null, call: null, error };
  }
}
