import type { Extraction, Labelling } from "../report/report";
import { overlaps, type Run, type Span, type Token } from "../text/token";
import { FUNCTION_WORDS } from "../vocabulary/grammar";

/** A claim with no figure to check. It passes, and carries its label. */
export function statementAt(text: string, { start, end }: Span, context: Span, labelling: Labelling): Extraction {
  return {
    type: "statement",
    value: text.slice(start, end),
    start,
    end,
    line: 0,
    context: text.slice(context.start, context.end),
    parsed: null,
    verdict: "PASS",
    match: "safe_pattern",
    reason: null,
    ...labelling,
    fact: null,
    fact_name: null,
    rests_on: [],
    bound_by: null,
    subject: null,
    ground_truth_says: null,
    explanation: labelling.label_reason,
    formula: null,
    suggested_fix: null,
    replacement: null,
    notes: [],
    evidence: null,
    searched: [],
  };
}

/** As much of the sentence round a run as takes in no other claim, so that each keeps its own underline. */
export function spanAround(tokens: readonly Token[], run: Run, claims: readonly Span[]): Span {
  const isFree = (at: number): boolean =>
    at >= 0 && at < tokens.length && !claims.some((claim) => overlaps(claim, tokens[at]));
  const dangles = (at: number): boolean => tokens[at].kind === "mark" || FUNCTION_WORDS.has(tokens[at].lower);
  let { from, to } = run;
  while (isFree(from - 1)) from--;
  while (isFree(to)) to++;
  while (from < run.from && tokens[from].kind === "mark") from++;
  const isCut = to < tokens.length;
  while (to > run.to && (isCut ? dangles(to - 1) : /^[.!:;,•]$/.test(tokens[to - 1].lower))) to--;
  return { start: tokens[from].start, end: tokens[to - 1].end };
}
