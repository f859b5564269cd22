import { describeExpectation, factsOf, replacementFor, type FigureRule } from "./figure-case";
import { fail, inSentence, mayShow, pass, written } from "./judgement";
import { isOverAge } from "./stale";

export const antiFact: FigureRule = (figureCase) => {
  const { claim, binding } = figureCase;
  if (!binding?.forbidden) return null;
  const { forbidden, expected, agreement, metric } = binding;
  const isTarget = metric.targets.includes(forbidden);
  if (claim.stance !== "actual") {
    if (agreement) return null;
    const explanation =
      claim.stance === "denied"
        ? "The draft says that this has not been reached."
        : "This is stated as a goal, not as a result.";
    return pass("ground_truth_direct", explanation, {
      facts: [forbidden.fact],
      says: isTarget ? `${forbidden.display} is the goal` : null,
    });
  }
  // The goal was reached, or the figure only leans on it: "nearly $6M".
  const isTrue = agreement === "equal" || (agreement !== null && agreement !== "tolerance");
  if (isTrue && expected && !(isOverAge(expected.points[0], figureCase) && !binding.dated && agreement === "equal"))
    return null;
  if (claim.figure.hedge === "nearly" && expected) return null;

  const facts = [...new Set([...factsOf(binding), forbidden.fact])];
  const says = expected && mayShow(facts, figureCase) ? describeExpectation(expected, figureCase) : null;
  // "We hit our $5M goal" would be as untrue as "we hit our $8M goal".
  const replacement =
    expected &&
    !claim.namesGoal &&
    (binding.fit.firm || !binding.fit.alien) &&
    agreement !== "equal" &&
    !(isOverAge(expected.points[0], figureCase) && !binding.dated)
      ? replacementFor(figureCase, expected)
      : null;
  const figure = written(claim, figureCase);
  const explanation = isTarget
    ? `${figure} is the goal for ${inSentence(facts[0])}, and has not been reached.`
    : `The ground truth lists ${figure} as a figure not to state for ${inSentence(facts[0])}.`;
  const asGoal = isTarget ? `say that ${figure} is the goal` : "remove it";
  const fix = replacement
    ? `Change "${figure}" to "${replacement}", or ${asGoal}.`
    : `${asGoal[0].toUpperCase()}${asGoal.slice(1)}${says ? `. The figure on file is ${says}` : ""}.`;
  return fail("anti_fact", explanation, fix, { facts, says, replacement });
};
