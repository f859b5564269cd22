import type { Figure } from "../../claims/figures";
import { evidenceOf, type Step } from "../../evidence/step";
import { type Case, contradicted, type Finding } from "../finding";
import { bestOf, type Candidate, candidatesFor, STEPS_SEARCHED } from "./figure-candidates";
import { rivalOf } from "./figure-rivals";

/** What the recent output holds for one figure. */
export interface FigureSearch {
  figure: Figure;
  /** Latest first. */
  steps: readonly Step[];
  candidates: readonly Candidate[];
  /** The best of the readings that have its value. */
  match: Candidate | undefined;
  /** A reading of another value that the claim's words point at. */
  rival: Candidate | undefined;
}

export function searchFor(figure: Figure, { statement, ledger }: Case): FigureSearch {
  const steps = ledger.recentSteps(STEPS_SEARCHED);
  const candidates = candidatesFor(figure, statement, steps);
  const match = bestOf(candidates, ({ agrees }) => agrees);
  return { figure, steps, candidates, match, rival: rivalOf(figure, statement, candidates, match) };
}

export type Printed = Pick<Candidate, "step" | "reading">;

export function shownOtherwise(explanation: string, { step, reading }: Printed): Finding {
  return contradicted("figure", explanation, evidenceOf(step, reading.line));
}
