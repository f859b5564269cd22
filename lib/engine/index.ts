import type { FactEntry, Settings, TruthFile } from "./facts/truth-file";
import type { Audience, Extraction, Report } from "./report/report";
import { assertCheckable } from "./text/draft-limits";

export { readFigures, type ReadFigure } from "./extract/read-figures";
export { parseTruth } from "./facts/parse-truth";
export * from "./facts/truth-file";
export { InputError, LimitError } from "./input-error";
export * from "./report/apply-fixes";
export * from "./report/report";
export { MAX_DRAFT_BYTES } from "./text/draft-limits";

/** Opaque. Build it once per ground truth, and check many drafts against it. */
export interface TruthIndex {
  readonly file: TruthFile;
}

export function indexTruth(file: TruthFile): TruthIndex {
  return { file };
}

export interface CheckOptions {
  truth: TruthIndex;
  audience?: Audience;
  /** The day to treat as today, as YYYY-MM-DD. The engine has no clock. */
  asOf: string;
  /** Says which fact the claim at a span is about. Used only for claims that would be `unverified`. */
  links?: readonly { start: number; end: number; fact: string }[];
}

/** Throws an InputError for a draft that is empty, binary or over the limit. */
export function checkDraft(text: string, { audience = "external", asOf }: CheckOptions): Report {
  assertCheckable(text);
  const extractions = [...text.matchAll(/\[DATA NEEDED\]/g)].map(
    ({ 0: value, index: start }): Extraction => ({
      ...{ type: "placeholder", value, start, end: start + value.length, context: value, parsed: null },
      ...{ line: text.slice(0, start).split("\n").length, verdict: "FAIL", match: null, reason: "placeholder" },
      ...{ fact: null, fact_name: null, rests_on: [], bound_by: null, subject: null, ground_truth_says: null },
      ...{ explanation: "A placeholder is still in the text.", suggested_fix: "Fill it in, or cut it." },
      ...{ formula: null, replacement: null, notes: [] },
    }),
  );
  const fails = extractions.length;
  return {
    ...{ verdict: fails ? "FAIL" : "PASS", pass: !fails, fails, blocks_publish: fails > 0 && audience !== "internal" },
    ...{ regeneration_count: 0, audience, as_of: asOf, flag: null, extractions },
  };
}

export interface FactDescription {
  /** Plain words: "Annual recurring revenue". */
  name: string;
  /** How the current value was read: "money, USD 3,200,000". */
  reading: string;
  /** The current value as a draft would write it ("$3.2M"), or null with no value yet. */
  display: string | null;
  /** The day or period of the current value. */
  when: string | null;
  /** Words that will bind a claim to it. */
  words: string[];
  ageDays: number | null;
  stale: boolean;
  /** Days from today to a date in the future. */
  daysAway: number | null;
  target: boolean;
  internal: boolean;
  /** A list of banned terms. */
  banned: boolean;
  /** A price or a small count that has no `exact` yet. */
  suggestExact: boolean;
  /** Numeric snapshots, oldest first, for a chart. */
  points: { date: string; when: string; value: number; display: string }[];
}

export function describeFact(key: string, entry: FactEntry, _settings: Settings, _asOf: string): FactDescription {
  const display = entry.value == null ? null : String(entry.value);
  return {
    ...{ name: entry.label ?? key.replaceAll("_", " "), reading: "text", display, when: entry.as_of ?? null },
    ...{ words: key.split("_"), ageDays: null, stale: false, daysAway: null, banned: false, suggestExact: false },
    ...{ target: entry.target ?? false, internal: entry.internal ?? false, points: [] },
  };
}

/** The block of current values that grounds a model's prompt. An external one holds no internal value. */
export function promptBlock(truth: TruthIndex, options: { audience: Audience; asOf: string }): string {
  return Object.entries({ ...truth.file.static, ...truth.file.dynamic })
    .filter(([key, entry]) => options.audience !== "external" || !(entry.internal || key.includes("internal_only")))
    .map(([key, entry]) => `- ${key}: ${String(entry.value)}`)
    .join("\n");
}
