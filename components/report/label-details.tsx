import type { ReactNode } from "react";
import type { Extraction, Signature } from "@/lib/engine";
import { LABEL_NAMES } from "@/lib/engine/labels/label";

const SIGNATURE_NAMES: Record<Signature, string> = {
  false_specificity: "False specificity: an exact figure with no source",
  confident_citation: "A confident citation that nobody checked",
  version_conflation: "Versions mixed up",
  entity_substitution: "One name in place of another",
  temporal_confusion: "Dates or periods mixed up",
  api_fabrication: "An invented API",
  regulatory_inflation: "A rule made out to be harsher than it is",
  causal_inversion: "Cause and effect reversed",
  consensus_fabrication: "An invented consensus",
  geographic_error: "One place's facts applied to another",
};

/** Why a claim has its label, and where to confirm it. */
export function LabelDetails({ claim }: { claim: Extraction }): ReactNode {
  const { label, label_reason, explanation, verify_with, signature, confidence } = claim;
  const rows = [
    [LABEL_NAMES[label], label_reason !== explanation && label_reason],
    ["Verify with", verify_with],
    ["Watch for", signature && SIGNATURE_NAMES[signature]],
    [
      "Confidence",
      confidence && `${confidence.min}–${confidence.max}% for this kind of claim. ${confidence.flag ?? ""}`,
    ],
  ].filter((row): row is [string, string] => Boolean(row[1]));
  if (rows.length === 0) return null;
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-0.5 border-t pt-2 text-xs text-muted-foreground">
      {rows.map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="font-medium whitespace-nowrap">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
