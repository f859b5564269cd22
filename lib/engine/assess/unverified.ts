import type { FigureCase } from "./figure-case";
import { fail, inSentence, written, type Judgement } from "./judgement";

export function unverified(figureCase: FigureCase): Judgement {
  const { claim, binding } = figureCase;
  const figure = written(claim, figureCase);
  if (Number.isNaN(claim.figure.value))
    return fail("unverified", "This figure could not be read.", "Write it as a plain number.");
  if (!binding) {
    const explanation = claim.citation
      ? "A citation does not cover the company's own figures, and nothing on file supports this one."
      : "Nothing in the ground truth supports this figure.";
    return fail(
      "unverified",
      explanation,
      `Remove "${figure}", or have it added to the ground truth. If it is an outside figure, name its source in this sentence.`,
    );
  }
  const { fact, points } = binding.metric;
  const lacks = !points.length
    ? "has no value yet"
    : claim.stance === "actual"
      ? "has no value for this"
      : "has no such goal on file";
  return fail(
    "unverified",
    `${fact.name} ${lacks}.`,
    `Remove "${figure}", or ask an admin to fill in ${inSentence(fact)}.`,
    { facts: [fact] },
  );
}
