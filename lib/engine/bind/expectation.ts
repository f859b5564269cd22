import type { Point } from "../facts/metric";
import type { Amount } from "../values/amount";

/** What a claim would have to say to be true. */
export interface Expectation {
  amount: Amount;
  /** The values that it comes from; the first is the one that it is mainly about. */
  points: Point[];
  /** The arithmetic, when there is any. */
  formula: string | null;
  /** It has no tolerance. */
  exact: boolean;
  /** For a change: whether the value rose. */
  rose?: boolean;
}

export function expectPoint(point: Point): Expectation {
  const formula = point.listed ? `${point.display} on the list` : null;
  return { amount: point.amount!, points: [point], formula, exact: point.fact.exact || point.listed, rose: undefined };
}

export function derive(amount: Amount, value: number, points: Point[], formula: string): Expectation {
  return {
    amount: {
      kind: amount.kind,
      value,
      max: undefined,
      step: amount.step,
      currency: amount.currency,
      unit: amount.unit,
    },
    points,
    formula,
    exact: false,
    rose: undefined,
  };
}
