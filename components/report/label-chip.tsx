import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import { LABEL_NAMES, type Label } from "@/lib/engine/labels/label";

export const LABEL_TONES: Record<Label, Tone> = {
  FACT: "pass",
  INFERENCE: "info",
  UNCERTAIN: "neutral",
  OUTSIDE_TRAINING: "warn",
  VERIFY_REQUIRED: "fail",
};

interface LabelChipProps {
  label: Label;
  reason?: string;
  verifyWith?: string | null;
}

export function describeLabel({ label, reason = "", verifyWith }: LabelChipProps): string {
  return `${LABEL_NAMES[label]}. ${reason}${verifyWith ? ` Verify with: ${verifyWith}.` : ""}`.trim();
}

/** A confidence label. Its reason and verification path show on hover, so put them in the page as well. */
export function LabelChip(props: LabelChipProps): ReactNode {
  return (
    <Badge tone={LABEL_TONES[props.label]} title={describeLabel(props)}>
      {LABEL_NAMES[props.label]}
    </Badge>
  );
}
