import type { Extraction } from "@/lib/engine";
import { LABEL_NAMES } from "@/lib/engine/labels/label";
import { describeLabel, LABEL_TONES } from "./label-chip";

/** The attributes of a `.claim-label`. The style sheet draws its name, so that it is no part of the text. */
export type InlineChip = Record<"data-label" | "data-chip-tone" | "title", string>;

/** The chips to show in running text. Neighbours in one sentence that have the same label share the last one's. */
export function inlineChips(claims: readonly Extraction[]): Map<Extraction, InlineChip> {
  const chips = new Map<Extraction, InlineChip>();
  claims.forEach((claim, index) => {
    const { label, label_reason: reason, verify_with: verifyWith, context, line } = claim;
    const next = claims[index + 1];
    if (next?.label === label && next.line === line && next.context === context) return;
    const title = describeLabel({ label, reason, verifyWith });
    chips.set(claim, { "data-label": LABEL_NAMES[label], "data-chip-tone": LABEL_TONES[label], title });
  });
  return chips;
}
