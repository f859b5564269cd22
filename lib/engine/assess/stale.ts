import type { Point } from "../facts/metric";
import { isoOf } from "../values/calendar";
import { describeExpectation, describePoint, factsOf, replacementFor, type FigureRule } from "./figure-case";
import { fail, inSentence, mayShow, written, type Setting } from "./judgement";

export function isOverAge({ fact, asOf, period, superseded }: Point, { knowledge }: Setting): boolean {
  const day = asOf ?? period?.last;
  return !superseded && fact.maxAgeDays !== null && day !== undefined && knowledge.rules.today - day > fact.maxAgeDays;
}

export const stale: FigureRule = (figureCase) => {
  const { claim, binding } = figureCase;
  if (!binding?.expected || binding.dated || claim.stance === "denied") return null;
  const { expected, elsewhen, agreement } = binding;
  const [point] = expected.points;
  const facts = factsOf(binding);
  const figure = written(claim, figureCase);
  if (!mayShow(facts, figureCase)) return null;
  const says = describeExpectation(expected, figureCase);
  if (agreement) {
    if (!isOverAge(point, figureCase)) return null;
    const day = isoOf(point.asOf ?? point.period!.last);
    const explanation = `${point.fact.name} was last measured on ${day}, and holds for only ${point.fact.maxAgeDays} days.`;
    return fail(
      "stale",
      explanation,
      `Say when it was measured ("as of ${day}"), or ask an admin for a fresh figure.`,
      { facts, says },
    );
  }
  const { time, loose } = claim.timing;
  // An older value given for another named period is a wrong period, which the next rows catch.
  if (
    !elsewhen?.superseded ||
    (time && !loose && time.kind !== "now" && time.periods.length && elsewhen.period?.grain !== "day")
  )
    return null;
  const replacement = isOverAge(point, figureCase) ? null : replacementFor(figureCase, expected);
  const explanation = `${describePoint(elsewhen, figureCase)} is an older figure for ${inSentence(point.fact)}. It is now ${point.display}.`;
  return fail(
    "stale",
    explanation,
    replacement
      ? `Change "${figure}" to "${replacement}", or say when it was ${figure}.`
      : `Say when it was ${figure}.`,
    { facts, says, replacement },
  );
};
