import type { Settings } from "../../facts/truth-file";
import type { Amount, Figure } from "../../values/amount";
import { compare, inUnitOf, type Stated } from "../../values/compare";

/** `loosely` is true only by its "about" or "over", and so by chance of many a figure. */
export type Agreement = "exactly" | "rounded" | "loosely" | null;

const OTHER_SIZE = { ratio: 5, margin: 0.25 } as const;
const NOISE = 1e-9;
const ZEROS_TOLERANCE = 0.02;

/** Whether one figure could be a right or wrong statement of the other. */
export function areComparable(stated: Amount, known: Amount): boolean {
  if (stated.unit && known.unit) return stated.unit.dimension === known.unit.dimension;
  return stated.kind === known.kind || [stated, known].every(({ kind }) => kind === "count" || kind === "quantity");
}

/** "$6.8" is 6.82 as written, and "187,000" is 187,300; "$6.82" is not 6.86. */
function roundsTo(value: number, known: number, step: number): boolean {
  const gap = Math.abs(Math.abs(value) - Math.abs(known)) - NOISE * Math.abs(known);
  if (gap <= step / 2) return true;
  const zeros = Math.abs(value) >= 10_000 && step === 1 ? /0*$/.exec(String(value))![0].length : 0;
  return zeros >= 2 && gap < 10 ** zeros / 2 && gap <= ZEROS_TOLERANCE * Math.abs(known);
}

/** Against a source there is no tolerance, only rounding as written. A sign is left to the direction's words. */
export function agreementOf(stated: Figure, known: Stated, settings: Settings): Agreement {
  if (stated.currency && known.currency && stated.currency !== known.currency) return null;
  const { value, max } = inUnitOf(stated, known);
  const rounds = (ours: number, theirs: number | undefined): boolean =>
    theirs !== undefined && roundsTo(ours, theirs, stated.step);
  if (stated.max !== undefined) return rounds(stated.value, value) && rounds(stated.max, max) ? "exactly" : null;
  if (
    (stated.form !== "vague" || known.hedge === stated.hedge) &&
    (rounds(stated.value, value) || rounds(stated.value, max))
  )
    return [value, max].some((each) => Math.abs(each ?? NaN) === Math.abs(stated.value)) ? "exactly" : "rounded";
  // A bound that restates the source's own bound must keep its figure.
  return stated.hedge &&
    (stated.hedge !== known.hedge || stated.form === "vague") &&
    compare(stated, { ...known, value: Math.abs(known.value) }, true, settings)
    ? "loosely"
    : null;
}

/** A figure is seldom mixed up with one many times its size, so such a one must fit this much better to count against it. */
export function sizeMargin(a: Amount, b: Amount): number {
  const steps = Math.abs(Math.log(Math.abs(a.value / inUnitOf(a, b).value)) / Math.log(OTHER_SIZE.ratio)) || 0;
  return OTHER_SIZE.margin * Math.min(2, Math.floor(steps));
}
