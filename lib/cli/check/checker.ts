import { checkDraft, indexTruth, parseTruth, type Audience, type Report, type TruthIndex } from "@/lib/engine";
import type { Model } from "@/lib/model";
import { loadTruth } from "../load-truth";
import { modelNamed } from "../model/model-options";

export interface CheckFlags {
  truth?: string;
  audience: Audience;
  asOf: string;
  format: "text" | "json";
  fix?: boolean;
  batch?: boolean;
  deep?: boolean;
  model?: string;
}

/** What a draft is checked against, and for whom. The flags give it, and a batch request may replace any part. */
export interface CheckSetting {
  truth: TruthIndex;
  audience: Audience;
  asOf: string;
  /** Makes it a deep check. */
  model?: Model;
}

export async function settingOf({ truth, audience, asOf, deep, model }: CheckFlags): Promise<CheckSetting> {
  return {
    truth: truth ? await loadTruth(truth) : indexTruth(parseTruth({})),
    audience,
    asOf,
    ...(deep && { model: await modelNamed(model) }),
  };
}

/** The one place where the command line turns text into a report. */
export async function reportOn(text: string, { model, ...check }: CheckSetting): Promise<Report> {
  if (!model) return checkDraft(text, check);
  const { deepCheck } = await import("@/lib/generate");
  return deepCheck(text, { model, check });
}
