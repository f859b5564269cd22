import { checkDraft, indexTruth, parseTruth, type Audience, type Report, type TruthIndex } from "@/lib/engine";
import { loadTruth } from "../load-truth";

export interface CheckFlags {
  truth?: string;
  audience: Audience;
  asOf: string;
  format: "text" | "json";
  fix?: boolean;
  batch?: boolean;
}

/** What a draft is checked against, and for whom. The flags give it, and a batch request may replace any part. */
export interface CheckSetting {
  truth: TruthIndex;
  audience: Audience;
  asOf: string;
}

export async function settingOf({ truth, audience, asOf }: CheckFlags): Promise<CheckSetting> {
  return { truth: truth ? await loadTruth(truth) : indexTruth(parseTruth({})), audience, asOf };
}

/** The one place where the command line turns text into a report. */
export async function reportOn(text: string, setting: CheckSetting): Promise<Report> {
  return checkDraft(text, setting);
}
