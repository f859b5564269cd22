import { amended } from "../amended";
import type { Binding } from "../bind/binding";
import { compare } from "../values/compare";
import { formatPeriod } from "../values/format";
import { hasWrongDirection, turnedRound } from "./direction";
import {
  describeExpectation,
  describePoint,
  factsOf,
  replacementFor,
  type FigureCase,
  type FigureRule,
} from "./figure-case";
import { fail, inSentence, mayShow, written } from "./judgement";
import { isOverAge } from "./stale";
import { deniesTheTruth } from "./supported";

/** Where the wrong figure may have come from: "$5M is the total pipeline." */
function mixUp(figureCase: FigureCase, { elsewhen, metric }: Binding): string {
  const { claim, knowledge } = figureCase;
  const figure = written(claim, figureCase);
  if (elsewhen?.period && mayShow([elsewhen.fact], figureCase))
    return ` ${figure} is the figure for ${formatPeriod(elsewhen.period, knowledge.rules)}${elsewhen.toDate ? " to date" : ""}.`;
  const others =
    claim.figure.value > 10 && claim.role === "level"
      ? knowledge.metrics.holding(claim.figure.value).filter((other) => other !== metric && !other.isGoal)
      : [];
  const twin = others
    .flatMap(({ points }) => points)
    .find(
      ({ amount, fact }) =>
        amount?.kind === claim.figure.kind &&
        mayShow([fact], figureCase) &&
        compare(amended(claim.figure, { hedge: undefined }), amount, true, knowledge.settings),
    );
  return twin ? ` ${figure} is the figure for ${inSentence(twin.fact)}.` : "";
}

export const contradicts: FigureRule = (figureCase) => {
  const { claim, binding } = figureCase;
  if (!binding) return null;
  const { expected, elsewhen, agreement } = binding;
  const facts = factsOf(binding);
  const figure = written(claim, figureCase);
  // A hope is not contradicted by today's value.
  const isHope = claim.stance !== "actual" && !expected?.points.some((point) => binding.metric.targets.includes(point));
  if ((!expected && !elsewhen) || (isHope && claim.stance === "goal")) return null;
  if (!mayShow(facts, figureCase)) {
    return fail(
      "contradicts",
      `This does not match ${inSentence(facts[0])}, whose value is internal.`,
      `Remove "${figure}": the right figure cannot go outside the company.`,
      { facts, says: "Internal only" },
    );
  }
  if (!expected) {
    const says = describePoint(elsewhen!, figureCase);
    return fail(
      "contradicts",
      `${facts[0].name} was ${says}, and nothing is on file for the time that the draft names.`,
      `Correct the period, or remove "${figure}".`,
      { facts, says },
    );
  }
  const says = describeExpectation(expected, figureCase);
  const details = { facts, says, formula: expected.formula };
  if (deniesTheTruth(figureCase))
    return fail("contradicts", `${facts[0].name} is in fact ${says}.`, "Remove the denial.", details);
  const right = agreement
    ? figure
    : isOverAge(expected.points[0], figureCase) && !binding.dated
      ? null
      : replacementFor(figureCase, expected);
  if (hasWrongDirection(figureCase)) {
    const { span, replacement } = turnedRound(figureCase, right ?? figure);
    const fix =
      replacement && right ? `Change "${written(span, figureCase)}" to "${replacement}".` : "Turn the direction round.";
    return fail("contradicts", `${facts[0].name} moved the other way.`, fix, {
      ...details,
      span,
      replacement: right && replacement,
    });
  }
  const fix = right ? `Change "${figure}" to "${right}".` : `Reword this to agree with ${says}.`;
  const explanation = expected.formula
    ? `From ${inSentence(facts[0])}: ${says}, not ${figure}.`
    : `${facts[0].name} is ${says}, not ${figure}.`;
  return fail("contradicts", explanation, fix + mixUp(figureCase, binding), { ...details, replacement: right });
};
