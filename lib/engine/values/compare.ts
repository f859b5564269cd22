import { amended } from "../amended";
import type { Settings } from "../facts/truth-file";
import type { Hedge } from "../vocabulary/hedges";
import type { Amount } from "./amount";
import { tidy } from "./numeral";

/** `hedged` is true only by its "about" or "over"; `far` is a true bound that is nowhere near. */
export type Agreement = "equal" | "tolerance" | "hedged" | "far";

export interface Stated extends Amount {
  hedge?: Hedge;
  outgoing?: boolean;
}

export type Tolerances = Pick<Settings, "money_tolerance" | "count_tolerance" | "approx_tolerance">;

const NOISE = 1e-9;
const LARGE_COUNT_TOLERANCE = 0.02;

const within = (a: number, b: number, allowed: number): boolean =>
  Math.abs(a - b) <= allowed + NOISE * Math.max(1, Math.abs(b));

/** A true amount in the unit that the claim uses. */
export function inUnitOf(stated: Amount, truth: Amount): Amount {
  if (!stated.unit || !truth.unit || stated.unit === truth.unit || stated.unit.dimension !== truth.unit.dimension)
    return truth;
  const factor = truth.unit.size / stated.unit.size;
  return amended(truth, {
    unit: stated.unit,
    value: tidy(truth.value * factor),
    max: truth.max === undefined ? undefined : tidy(truth.max * factor),
  });
}

/** "187,000" is written to the nearest thousand. */
function roundsWithZeros(value: number, truth: number, step: number): boolean {
  while (value && step < Math.abs(value) && Number.isInteger(tidy(value / (step * 10)))) step *= 10;
  return within(value, truth, step / 2) && within(value, truth, Math.abs(truth) * LARGE_COUNT_TOLERANCE);
}

function isTolerated(
  value: number,
  truth: number,
  stated: Stated,
  kind: Amount["kind"],
  tolerances: Tolerances,
): boolean {
  if (kind === "money") return within(value, truth, Math.abs(truth) * tolerances.money_tolerance);
  if (kind === "count" && Number.isInteger(truth) && Number.isInteger(value))
    return within(value, truth, tolerances.count_tolerance) || roundsWithZeros(value, truth, stated.step);
  return (
    within(value, truth, stated.step / 2) ||
    (kind === "quantity" && value >= 1000 && roundsWithZeros(value, truth, stated.step))
  );
}

function compareValues(
  value: number,
  truth: number,
  stated: Stated,
  kind: Amount["kind"],
  exact: boolean,
  tolerances: Tolerances,
): Agreement | null {
  if (within(value, truth, 0)) return "equal";
  const slack = tolerances.approx_tolerance;
  const tolerated = !exact && isTolerated(value, truth, stated, kind, tolerances);
  switch (stated.hedge) {
    case "about":
      return within(value, truth, Math.abs(truth) * slack) || (tolerated && value > 10) ? "hedged" : null;
    case "nearly":
      return truth < value && within(truth, value, Math.abs(value) * slack) ? "hedged" : null;
    case "over":
    case "just over":
      return truth < value ? null : truth >= 2 * value ? "far" : "hedged";
    case "under":
      return truth > value ? null : truth <= value / 2 ? "far" : "hedged";
    default:
      return tolerated ? "tolerance" : null;
  }
}

/** Whether a stated amount is true of a known one, and by how much. */
export function compare(stated: Stated, known: Amount, exact: boolean, tolerances: Tolerances): Agreement | null {
  if (stated.currency && known.currency && stated.currency !== known.currency) return null;
  const truth = inUnitOf(
    stated,
    stated.outgoing && stated.value < 0 ? amended(known, { value: -Math.abs(known.value) }) : known,
  );
  const kind = stated.kind === "count" ? truth.kind : stated.kind;
  const end = (value: number, other: number, as: Stated = stated): Agreement | null =>
    compareValues(value, other, as, kind, exact, tolerances);
  if (stated.max !== undefined && truth.max !== undefined) {
    const ends = [end(stated.value, truth.value), end(stated.max, truth.max)];
    return ends.includes(null) ? null : (ends.find((each) => each !== "equal") ?? "equal");
  }
  if (stated.max !== undefined)
    return stated.value <= truth.value && truth.value <= stated.max && stated.max <= 2 * stated.value ? "hedged" : null;
  if (truth.max === undefined) return end(stated.value, truth.value);
  return stated.hedge === "under"
    ? end(stated.value, truth.max)
    : (end(stated.value, truth.value) ?? (stated.hedge === "over" ? null : end(stated.value, truth.max)));
}
