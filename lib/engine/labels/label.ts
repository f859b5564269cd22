/** From the least cautious to the most. */
export const LABELS = ["FACT", "INFERENCE", "UNCERTAIN", "OUTSIDE_TRAINING", "VERIFY_REQUIRED"] as const;
export type Label = (typeof LABELS)[number];

export const LABEL_NAMES: Record<Label, string> = {
  FACT: "Fact",
  INFERENCE: "Inference",
  UNCERTAIN: "Uncertain",
  OUTSIDE_TRAINING: "Outside training",
  VERIFY_REQUIRED: "Verify required",
};

/** Where to confirm a claim when nothing more exact is known. */
export const VERIFY_WITH: Record<Label, string | null> = {
  FACT: null,
  INFERENCE: "The facts that it is reasoned from",
  UNCERTAIN: "An independent primary source",
  OUTSIDE_TRAINING: "The records of the company or person concerned",
  VERIFY_REQUIRED: "A qualified professional, or the authoritative text",
};

export const SIGNATURES = [
  "false_specificity",
  "confident_citation",
  "version_conflation",
  "entity_substitution",
  "temporal_confusion",
  "api_fabrication",
  "regulatory_inflation",
  "causal_inversion",
  "consensus_fabrication",
  "geographic_error",
] as const;
export type Signature = (typeof SIGNATURES)[number];

export function moreCautious(a: Label, b: Label): Label {
  return LABELS.indexOf(b) > LABELS.indexOf(a) ? b : a;
}
