import type { Labelling } from "../report/report";
import { VERIFY_WITH, type Label, type Signature } from "./label";

export interface Grounds {
  label: Label;
  reason: string;
  verifyWith?: string | null;
  signature?: Signature | null;
}

export function labelling({ label, reason, verifyWith, signature = null }: Grounds): Labelling {
  return {
    label,
    label_reason: reason,
    verify_with: label === "FACT" ? null : verifyWith || VERIFY_WITH[label],
    signature,
    high_stakes: null,
    confidence: null,
    marked_as: null,
  };
}

/** Gives a claim a new label. It keeps its signature unless the new grounds name one. */
export function relabel(claim: Labelling, grounds: Grounds): void {
  const { high_stakes, marked_as } = claim;
  const signature = grounds.signature ?? claim.signature;
  Object.assign(claim, labelling(grounds), { signature, high_stakes, marked_as });
}
