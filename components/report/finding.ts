import type { Extraction, Match, Reason } from "@/lib/engine";
import { isHeld } from "@/lib/engine/report/build-report";

/** Wrong, unsupported or held, passed with a note, or passed. Each has its own icon and underline, as well as a colour. */
export type FindingTone = "fail" | "warn" | "info" | "pass";

/** A claim with an identity that lasts while the text around it is edited. */
export interface Finding {
  id: string;
  claim: Extraction;
}

export function findingsOf(claims: readonly Extraction[]): Finding[] {
  return claims.map((claim, index) => ({ id: String(index), claim }));
}

/** For a failure that a reviewer has let stand: nobody is to fix it. */
export function withoutAdvice(claim: Extraction): Extraction {
  return { ...claim, suggested_fix: null };
}

export function toneOf(claim: Extraction): FindingTone {
  if (isHeld(claim)) return "warn";
  const isOpinion = claim.type === "statement" && claim.label !== "FACT";
  if (claim.verdict === "PASS") return claim.notes.length > 0 || isOpinion ? "info" : "pass";
  return claim.reason === "unverified" || claim.reason === "placeholder" ? "warn" : "fail";
}

const REASON_NAMES: Record<Reason, string> = {
  placeholder: "Placeholder",
  internal_only: "Internal only",
  off_limits: "Off-limits term",
  anti_fact: "Not achieved",
  stale: "Out of date",
  contradicts: "Contradicts the facts",
  unverified: "Unverified",
};

const MATCH_NAMES: Record<Match, string> = {
  ground_truth_direct: "Matches",
  within_tolerance: "Close enough",
  derived: "Follows from the facts",
  source: "Found in a source",
  safe_pattern: "Needs no fact",
};

/** The verdict on a claim, in two or three plain words. */
export function verdictName(claim: Extraction): string {
  const { type, reason, match, fact, evidence } = claim;
  if (reason === "contradicts" && evidence && !fact) return "Contradicts a source";
  if (reason) return REASON_NAMES[reason];
  if (isHeld(claim)) return "High stakes";
  if (type === "statement" && match === "safe_pattern") return "Statement";
  return match ? MATCH_NAMES[match] : "Passes";
}
