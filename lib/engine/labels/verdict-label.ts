import type { Assessment } from "../assess/assessor";
import type { Claim } from "../extract/claim";
import type { Labelling, Match, Reason } from "../report/report";
import type { Signature } from "./label";
import { labelling, type Grounds } from "./labelling";

const GROUND_TRUTH = "The ground truth, or the admin who keeps it";
const OWN_RECORDS = "The company's own records";

// None of these may quote a fact, since it could be internal.
const BY_VERDICT: Record<Reason | Match, Grounds> = {
  placeholder: { label: "OUTSIDE_TRAINING", reason: "The value is still missing.", verifyWith: OWN_RECORDS },
  internal_only: { label: "VERIFY_REQUIRED", reason: "It must not go outside the company.", verifyWith: GROUND_TRUTH },
  off_limits: { label: "VERIFY_REQUIRED", reason: "The ground truth forbids this term.", verifyWith: GROUND_TRUTH },
  anti_fact: { label: "VERIFY_REQUIRED", reason: "The ground truth forbids stating this.", verifyWith: GROUND_TRUTH },
  contradicts: { label: "VERIFY_REQUIRED", reason: "It contradicts what is on file.", verifyWith: GROUND_TRUTH },
  stale: {
    label: "UNCERTAIN",
    reason: "It was true once, and may be out of date.",
    verifyWith: "A fresh reading of this metric",
  },
  unverified: { label: "OUTSIDE_TRAINING", reason: "Nothing on file supports it, and no model could know it." },
  ground_truth_direct: { label: "FACT", reason: "The ground truth states it." },
  within_tolerance: { label: "FACT", reason: "The ground truth states it, to within tolerance." },
  source: { label: "FACT", reason: "A source document states it." },
  derived: {
    label: "INFERENCE",
    reason: "It is worked out from facts on file.",
    verifyWith: "The formula, and the facts in it",
  },
  safe_pattern: {
    label: "UNCERTAIN",
    reason: "A point in time that nothing on file confirms.",
    verifyWith: "A dated record of the event",
  },
};

const CITED: Grounds = {
  label: "UNCERTAIN",
  reason: "An outside figure whose source was not opened.",
  verifyWith: "The cited source itself",
  signature: "confident_citation",
};
const AHEAD: Grounds = {
  label: "OUTSIDE_TRAINING",
  reason: "It lies in the future, which nobody can know.",
  verifyWith: "The plan or forecast behind it",
};
const LEAST_TELLING_DIGITS = 3;

function isPrecise(claim: Claim): boolean {
  if (claim.kind !== "figure" || claim.figure.hedge || claim.figure.form !== "plain") return false;
  const { value, kind } = claim.figure;
  const digits = String(value)
    .replace(/\D/g, "")
    .replace(/^0+|0+$/g, "").length;
  return kind === "percent" ? value % 5 !== 0 : digits >= LEAST_TELLING_DIGITS;
}

function signatureOf(claim: Claim, reason: Reason | null): Signature | null {
  if (reason === "stale" || (reason === "contradicts" && claim.kind === "date")) return "temporal_confusion";
  if (reason === "contradicts" && claim.kind === "name") return "entity_substitution";
  if (claim.kind === "quote" && (reason === "unverified" || reason === "contradicts")) return "confident_citation";
  return reason === "unverified" && isPrecise(claim) ? "false_specificity" : null;
}

/** The label that a claim's verdict alone earns. The words around it may then make it more cautious. */
export function labelOfVerdict({ claim, judgement }: Assessment): Labelling {
  const { reason, match, notes, evidence } = judgement;
  if (match === "safe_pattern" && notes?.some(({ kind }) => kind === "unopened_citation")) return labelling(CITED);
  const isAhead = claim.kind === "figure" && (claim.stance === "future" || claim.stance === "goal");
  if (isAhead && (match === "safe_pattern" || reason === "unverified")) return labelling(AHEAD);
  const grounds = BY_VERDICT[reason ?? match ?? "unverified"];
  const verifyWith = reason === "contradicts" && evidence ? "The source document" : grounds.verifyWith;
  return labelling({ label: grounds.label, reason: grounds.reason, verifyWith, signature: signatureOf(claim, reason) });
}
