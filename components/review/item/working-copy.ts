import { diffByWord, followSpan } from "@/components/report/diff-by-word";
import type { Extraction, Report } from "@/lib/engine";
import { isHeld } from "@/lib/engine/report/build-report";
import type { Span } from "@/lib/engine/text/token";
import { failureId } from "@/lib/services/drafts/failures";

export interface Override {
  failure: Pick<Extraction, "start" | "end" | "reason">;
  reason: string;
}

/** What a reviewer has done to a draft so far. The overrides point into this text. */
export interface Corrections {
  text: string;
  overrides: Override[];
}

export interface WorkingCopy extends Corrections {
  /** The server's check of this text. */
  report: Report;
}

/** A claim that the reviewer has to look at: a failure, or one that passes but is held for a person to verify. */
export interface Concern extends Span {
  id: string;
  claim: Extraction;
  state: "open" | "overridden" | "held";
  /** The reviewer's reason, once it is overridden. */
  reason?: string;
}

/** Leaks, then the other failures, then held claims, each in the order of the text. */
export function concernsOf({ report, overrides }: Omit<WorkingCopy, "text">): Concern[] {
  const reasons = new Map(overrides.map(({ failure, reason }) => [failureId(failure), reason]));
  const rank = (claim: Extraction): number => (claim.reason === "internal_only" ? 0 : claim.verdict === "FAIL" ? 1 : 2);
  return report.extractions
    .filter((claim) => claim.verdict === "FAIL" || isHeld(claim))
    .sort((a, b) => rank(a) - rank(b) || a.start - b.start)
    .map((claim): Concern => {
      const { start, end, verdict } = claim;
      const id = failureId(claim);
      const reason = reasons.get(id);
      return { id, start, end, claim, reason, state: verdict === "PASS" ? "held" : reason ? "overridden" : "open" };
    });
}

/** Sets the reason for letting a failure stand, or with null takes it back. */
export function withOverride(copy: WorkingCopy, claim: Extraction, reason: string | null): WorkingCopy {
  const failure = { start: claim.start, end: claim.end, reason: claim.reason };
  const others = copy.overrides.filter((override) => failureId(override.failure) !== failureId(claim));
  return { ...copy, overrides: reason === null ? others : [...others, { failure, reason }] };
}

/** An override moves with its words, and is dropped if they change. */
export function withText(before: Corrections, text: string): Corrections {
  const changes = diffByWord(before.text, text);
  const overrides = before.overrides.flatMap(({ failure, reason }) => {
    const span = followSpan(changes, failure);
    return span ? [{ failure: { ...failure, ...span }, reason }] : [];
  });
  return { text, overrides };
}

export function replaceSpan(text: string, { start, end }: Span, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** The stretch to offer for editing: the claim's sentence, or its lines where the sentence is not quoted as written. */
export function passageOf(text: string, { start, end, context }: Extraction): Span {
  const at = text.lastIndexOf(context, start);
  if (at >= 0 && at + context.length >= end) return { start: at, end: at + context.length };
  const lineEnd = text.indexOf("\n", end);
  return { start: text.lastIndexOf("\n", start) + 1, end: lineEnd < 0 ? text.length : lineEnd };
}
