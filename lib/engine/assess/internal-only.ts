import type { Amount } from "../values/amount";
import { compare } from "../values/compare";
import { significantDigits } from "../values/digits";
import { factsOf, type FigureCase, type FigureRule } from "./figure-case";
import type { Fact } from "../facts/metric";
import { fail, inSentence, mayShow, written, type Judgement, type Setting } from "./judgement";
import type { Span } from "../text/token";

export function leak(span: Span, fact: Fact, setting: Setting): Judgement {
  const explanation = `This is on file as internal (${inSentence(fact).replace(" (internal only)", "")}), and must not go outside the company.`;
  return fail("internal_only", explanation, `Remove "${written(span, setting)}".`, {
    facts: [fact],
    says: "Internal only",
  });
}

export function isTooExactForChance({ kind, value }: Amount): boolean {
  return significantDigits(value) >= (kind === "money" ? 2 : 3);
}

/** An internal value is a leak even where the sentence gives it another subject, if it is too exact to be chance. */
function internalTwin({ claim: { figure }, knowledge }: FigureCase): Fact | null {
  if (!isTooExactForChance(figure)) return null;
  const points = knowledge.metrics.holding(figure.value).flatMap(({ points, targets }) => [...points, ...targets]);
  const twins = points.filter(
    ({ amount }) => amount?.kind === figure.kind && compare(figure, amount, true, knowledge.settings) === "equal",
  );
  return twins.length && twins.every(({ fact }) => fact.internal) ? twins[0].fact : null;
}

export const internalOnly: FigureRule = (figureCase) => {
  const { claim, binding, audience } = figureCase;
  if (audience !== "external") return null;
  if (!binding) {
    const twin = claim.citation && !claim.own ? null : internalTwin(figureCase);
    return twin && leak(claim, twin, figureCase);
  }
  const repeated = binding.agreement
    ? factsOf(binding)
    : [binding.elsewhen ?? binding.forbidden].flatMap((point) => point?.fact ?? []);
  return mayShow(repeated, figureCase)
    ? null
    : leak(
        claim,
        repeated.find(({ internal }) => internal)!,
        figureCase,
      );
};
