import type { Candidate } from "../candidate";

/** One thing that can be said for or against an answer. How much it counts is in ../weights.ts. */
export interface Signal<Of = Candidate> {
  measure: (of: Of) => number | boolean;
  /** The sign that its weight must have, or 0 for either. */
  sign: 1 | -1 | 0;
}

export const supports = (measure: Signal["measure"]): Signal => ({ measure, sign: 1 });
export const opposes = (measure: Signal["measure"]): Signal => ({ measure, sign: -1 });

export function highest<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let most = 0;
  for (const item of items) most = Math.max(most, measure(item));
  return most;
}

/** The weighted sum of some signals. */
export function scorer<Name extends string, Of>(
  signals: Record<Name, Signal<Of>>,
  weightOf: (name: Name) => number,
): (of: Of) => number {
  const weighed = (Object.keys(signals) as Name[]).map((name) => ({ ...signals[name], weight: weightOf(name) }));
  return (of) => weighed.reduce((sum, { measure, weight }) => sum + weight * Number(measure(of)), 0);
}
