import { Assessor, type Link } from "./assess/assessor";
import { claimsOf } from "./extract/claims";
import type { TruthIndex } from "./facts/truth-index";
import { buildReport } from "./report/build-report";
import { extractionOf } from "./report/extraction";
import type { Audience, Extraction, Report } from "./report/report";
import { readDocument } from "./text/document";
import { assertCheckable } from "./text/draft-limits";
import { readToday } from "./values/reading-rules";

export interface CheckOptions {
  truth: TruthIndex;
  audience?: Audience;
  /** The day to treat as today, as YYYY-MM-DD. The engine has no clock. */
  asOf: string;
  /** Says which fact the claim at a span is about. Used only for claims that would be `unverified`. */
  links?: readonly Link[];
}

/** Throws an InputError for a draft that is empty, binary or over the limit. */
export function checkDraft(text: string, { truth, audience = "external", asOf, links = [] }: CheckOptions): Report {
  assertCheckable(text);
  const today = readToday(asOf);
  const knowledge = truth.on(today);
  const assessor = new Assessor({ text, knowledge, audience }, links);
  const extractions: Extraction[] = [];
  for (const claim of claimsOf(readDocument(text), knowledge.rules, knowledge.names)) {
    const assessment = assessor.assess(claim);
    if (assessment) extractions.push(extractionOf(assessment, text, today));
  }
  return buildReport(text, extractions, audience, asOf);
}
