import type { Binding } from "../bind/binding";
import type { FigureClaim } from "../extract/claim";
import { antiFact } from "./anti-fact";
import { contradicts } from "./contradicts";
import type { FigureCase, FigureRule } from "./figure-case";
import { internalOnly } from "./internal-only";
import type { Judgement, Setting } from "./judgement";
import { safePattern } from "./safe-pattern";
import { stale } from "./stale";
import { supported } from "./supported";
import { unverified } from "./unverified";

/** The verdict table: the first row that applies decides. */
const RULES: readonly FigureRule[] = [internalOnly, antiFact, stale, supported, contradicts, safePattern];

export interface JudgedFigure {
  judgement: Judgement;
  /** The claim with the subject that it was bound by. */
  claim: FigureClaim;
  binding: Binding | null;
}

export function decide(claim: FigureClaim, binding: Binding | null, setting: Setting): JudgedFigure {
  const figureCase: FigureCase = {
    text: setting.text,
    knowledge: setting.knowledge,
    audience: setting.audience,
    claim,
    binding,
  };
  for (const rule of RULES) {
    const judgement = rule(figureCase);
    if (judgement) return { judgement, claim, binding };
  }
  return { judgement: unverified(figureCase), claim, binding };
}
