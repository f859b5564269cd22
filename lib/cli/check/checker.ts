import { checkDraft, indexSources, type Audience, type Report, type SourceIndex, type TruthIndex } from "@/lib/engine";
import type { Model } from "@/lib/model";
import { loadSourceFlags } from "../load-sources";
import { loadTruth } from "../load-truth";
import { modelNamed } from "../model/model-options";

export interface CheckFlags {
  truth?: string;
  source?: string[];
  audience: Audience;
  asOf: string;
  format: "text" | "json" | "labelled";
  fix?: boolean;
  batch?: boolean;
  deep?: boolean;
  model?: string;
}

/** What a draft is checked against, and for whom. The flags give it, and a batch request may replace any part. */
export interface CheckSetting {
  truth: TruthIndex;
  sources?: SourceIndex;
  audience: Audience;
  asOf: string;
  /** Makes it a deep check. */
  model?: Model;
}

/** `drafts` are the files to be checked. */
export async function settingOf(flags: CheckFlags, drafts: readonly string[] = []): Promise<CheckSetting> {
  const { source, audience, asOf, deep, model } = flags;
  const truth = await loadTruth(flags.truth);
  return {
    truth,
    ...(source && {
      sources: indexSources(await loadSourceFlags(source, [...drafts, flags.truth]), truth.file.settings),
    }),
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
