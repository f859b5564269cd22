import { amended } from "../amended";
import type { Binding } from "../bind/binding";
import type { FigureClaim } from "../extract/claim";
import { lowerAt } from "../text/token";
import type { Note } from "../report/report";
import { compare, inUnitOf } from "../values/compare";
import { formatAmount } from "../values/format";
import { hasWrongDirection } from "./direction";
import { describeExpectation, factsOf, replacementFor, type FigureCase, type FigureRule } from "./figure-case";
import { inSentence, mayShow, pass, written } from "./judgement";

function notesOn(figureCase: FigureCase, { agreement, expected, forbidden, metric }: Binding): Note[] {
  const { claim } = figureCase;
  const [point] = expected!.points;
  const replacement = (agreement === "equal" ? null : replacementFor(figureCase, expected!)) ?? undefined;
  const notes: Note[] = [];
  if (agreement === "tolerance" && replacement !== written(claim, figureCase))
    notes.push({
      kind: "within_tolerance",
      message: `The exact value is ${expected!.formula ? replacement : point.display}.`,
      replacement,
    });
  if (agreement === "far" && claim.figure.form !== "vague")
    notes.push({
      kind: "loose_bound",
      message: `True, but far from the figure on file: ${describeExpectation(expected!, figureCase)}.`,
      replacement,
    });
  if (forbidden && claim.stance === "actual" && mayShow([forbidden.fact], figureCase)) {
    const what = metric.targets.includes(forbidden) ? "the goal" : "a figure not to state";
    if (agreement !== "equal")
      notes.push({
        kind: "leans_on_target",
        message: `${forbidden.display} is ${what}. The figure on file is ${point.display}.`,
      });
    else if (!point.superseded)
      notes.push({
        kind: "goal_reached",
        message: `${forbidden.display} is the current value, but is still on file as ${what}. An admin should update it.`,
      });
  }
  return notes;
}

function isFlatlyDenied({ stance, sentence, figure }: FigureClaim): boolean {
  return stance === "denied" && /^(not|isn't|wasn't)$/.test(lowerAt(sentence.tokens, figure.from - 1));
}

/** "ARR is not $3.2M", when it is. */
export function deniesTheTruth({ claim, binding }: FigureCase): boolean {
  const point = binding?.expected?.points[0];
  return (
    isFlatlyDenied(claim) &&
    binding?.agreement === "equal" &&
    point !== undefined &&
    !point.superseded &&
    binding.metric.points.includes(point)
  );
}

/** "We have not reached 90 customers" is true of 86. */
function deniedTruly(figureCase: FigureCase, binding: Binding): ReturnType<FigureRule> {
  const { claim, knowledge } = figureCase;
  const { expected } = binding;
  if (claim.stance !== "denied" || !expected || !mayShow(factsOf(binding), figureCase)) return null;
  if (
    !isFlatlyDenied(claim) &&
    !compare(amended(claim.figure, { hedge: "under" }), expected.amount, true, knowledge.settings)
  )
    return null;
  return pass(
    "derived",
    `The draft denies this figure, and ${inSentence(expected.points[0].fact)} is indeed ${expected.points[0].display}.`,
    {
      facts: factsOf(binding),
      says: describeExpectation(expected, figureCase),
      formula: `${expected.points[0].display} ≠ ${written(claim, figureCase)}`,
    },
  );
}

/** The rows that pass: equal to the fact, within tolerance of it, or following from it by arithmetic. */
export const supported: FigureRule = (figureCase) => {
  const { claim, binding } = figureCase;
  if (!binding) return null;
  const { expected, agreement } = binding;
  if (!expected || !agreement) return deniedTruly(figureCase, binding);
  if (hasWrongDirection(figureCase) || deniesTheTruth(figureCase)) return null;
  const [point] = expected.points;
  const converted = inUnitOf(claim.figure, expected.amount);
  const formula =
    expected.formula ??
    (converted === expected.amount
      ? null
      : `${point.display} = ${formatAmount(amended(converted, { value: Number(converted.value.toFixed(2)) }))}`);
  const details = {
    facts: factsOf(binding),
    says: describeExpectation(expected, figureCase),
    formula,
    notes: notesOn(figureCase, binding),
  };
  if (formula) return pass("derived", `Follows from ${inSentence(point.fact)}: ${formula}.`, details);
  if (agreement === "equal") return pass("ground_truth_direct", `Matches ${inSentence(point.fact)}.`, details);
  return pass(
    "within_tolerance",
    `${agreement === "tolerance" ? "Close enough to" : "True of"} ${inSentence(point.fact)}, which is ${point.display}.`,
    details,
  );
};
