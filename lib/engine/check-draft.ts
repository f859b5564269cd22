import { Assessor, type Link } from "./assess/assessor";
import { leaksInCode } from "./assess/leaks-in-code";
import { claimsOf } from "./extract/claims";
import type { TruthIndex } from "./facts/truth-index";
import { labelDraft, type LabelOptions } from "./labels/label-draft";
import { buildReport } from "./report/build-report";
import { extractionOf } from "./report/extraction";
import type { Audience, Extraction, Report } from "./report/report";
import { groundInSources } from "./sources/ground-in-sources";
import type { SourceIndex } from "./sources/source-index";
import { readDocument } from "./text/document";
import { assertCheckable } from "./text/draft-limits";
import { readToday } from "./values/reading-rules";

export interface CheckOptions extends LabelOptions {
  truth: TruthIndex;
  audience?: Audience;
  /** The day to treat as today, as YYYY-MM-DD. The engine has no clock. */
  asOf: string;
  /** Says which fact the claim at a span is about. Used only for claims that would be `unverified`. */
  links?: readonly Link[];
  /** Documents that may support or contradict what the ground truth does not cover. */
  sources?: SourceIndex;
  /** The text is about the sources, so every proper name needs a trace. By default, when there is no ground truth. */
  aboutSources?: boolean;
}

/** The check, pausing after each claim, so that a caller can give it up part-way. */
export function* checkInSteps(text: string, options: CheckOptions): Generator<void, Report> {
  const { truth, audience = "external", asOf, links = [], sources, aboutSources } = options;
  assertCheckable(text);
  const today = readToday(asOf);
  const knowledge = truth.on(today);
  const setting = { text, knowledge, audience };
  const document = readDocument(text);
  const assessor = new Assessor(setting, links);
  const claims = claimsOf(document, knowledge.rules, knowledge.names);
  const assessments = sources
    ? groundInSources(claims, assessor, { ...setting, document, sources, aboutSources })
    : assessor.assessAll(claims);
  const extractions: Extraction[] = [];
  for (const assessment of assessments) {
    extractions.push(extractionOf(assessment, text, today));
    yield;
  }
  const labelled = labelDraft(document, extractions, { ...options, audience, knowledge });
  for (const leak of leaksInCode(document, setting)) labelled.extractions.push(extractionOf(leak, text, today));
  return buildReport(text, labelled, audience, asOf);
}

/** Throws an InputError for a draft that is empty, binary or over the limit. */
export function checkDraft(text: string, options: CheckOptions): Report {
  const steps = checkInSteps(text, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
