import type { JudgedFigure } from "@/lib/engine/assess/decide";
import { judgeBoundFigure } from "@/lib/engine/assess/judge-figure";
import type { Setting } from "@/lib/engine/assess/judgement";
import { candidatesFor } from "@/lib/engine/bind/bind-figure";
import type { Candidate } from "@/lib/engine/bind/candidate";
import { ifSure } from "@/lib/engine/bind/choose";
import { FACT_SIGNALS, NO_FACT_SIGNALS } from "@/lib/engine/bind/signals";
import type { FigureClaim } from "@/lib/engine/extract/claim";
import type { Metric } from "@/lib/engine/facts/metric";
import { exampleFrom, type Example } from "../example";

/** A fact that a claim may be about, or null for none. */
export type Answer = Candidate | null;

/** A claim in its place: its ground truth, and what the figures before it were about. */
export interface Question {
  claim: FigureClaim;
  setting: Setting;
  recent: readonly Metric[];
}

/** How much each kind counts. The made-up kinds are many, and together count for less than the labelled ones. */
const IMPORTANCE = {
  "a faithful figure": 2,
  "a wrong figure": 3.5,
  "another fact's value": 0.25,
  "another fact's growth": 0.6,
  "a value from nowhere": 0.12,
  "a far bound": 0.12,
  "a fact not on file": 0.025,
  "a fact not on file, with another's value": 0.025,
  "another company's claim": 0.1,
};
type ExampleKind = keyof typeof IMPORTANCE;

export const FACT_CHOICE = { ofAnswer: FACT_SIGNALS, ofNone: NO_FACT_SIGNALS };

export function answersTo({ claim, setting, recent }: Question): Answer[] {
  return [null, ...candidatesFor(claim, setting.knowledge, recent[0] ?? null)];
}

export function verdictOf({ claim, setting, recent }: Question, answer: Answer): JudgedFigure | null {
  return judgeBoundFigure(claim, { claim, binding: ifSure(answer) }, setting, recent);
}

/** `share` splits one example among several. */
export function exampleOf(
  kind: ExampleKind,
  claim: FigureClaim,
  answers: readonly Answer[],
  isRight: (answer: Answer) => boolean,
  share: number = 1,
): Example[] {
  return exampleFrom(FACT_CHOICE, kind, IMPORTANCE[kind] * share, claim, answers, isRight);
}
