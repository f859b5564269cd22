import { amended } from "../amended";
import type { FigureClaim } from "../extract/claim";
import { isSilent } from "../extract/subject";
import type { Fact, Metric, Point } from "../facts/metric";
import { currentPoints } from "../bind/points-in-time";
import { hasWord, lowerAt } from "../text/token";
import type { Amount, Figure } from "../values/amount";
import { compare } from "../values/compare";
import { formatAmount } from "../values/format";
import { tidy } from "../values/numeral";
import { DIFFERENCE_WORDS, REMAINDER_WORDS, RESTATING_OPENERS, SUM_WORDS } from "../vocabulary/cues";
import { inSentence, mayShow, pass, type Judgement, type Setting } from "./judgement";

interface Working {
  amount: Amount;
  text: string;
}

/** What the wording says the figure is, of a larger value and a smaller one. */
function workingOf(claim: FigureClaim, high: Point, low: Point): Working | null {
  const {
    figure,
    sentence: { tokens },
  } = claim;
  const [more, less] = [high.amount!, low.amount!];
  if (
    more.kind !== less.kind ||
    more.unit !== less.unit ||
    more.currency !== less.currency ||
    more.kind === "percent" ||
    less.value <= 0
  )
    return null;
  const says = (words: ReadonlySet<string>): boolean =>
    hasWord(tokens, words, figure.outer.from - 4, figure.outer.to + 3);
  if (figure.kind === "percent") {
    const restates = isSilent(claim) || RESTATING_OPENERS.occursIn(tokens, figure.outer.from - 4, figure.outer.from);
    return claim.role === "level" && restates && (lowerAt(tokens, figure.outer.to) === "of" || isSilent(claim))
      ? {
          amount: { kind: "percent", value: (100 * less.value) / more.value, step: 1 },
          text: `${low.display} ÷ ${high.display}`,
        }
      : null;
  }
  if (figure.kind !== more.kind) return null;
  if (says(DIFFERENCE_WORDS))
    return {
      amount: amended(more, { value: tidy(more.value - less.value) }),
      text: `${high.display} − ${low.display}`,
    };
  return says(SUM_WORDS)
    ? { amount: amended(more, { value: tidy(more.value + less.value) }), text: `${high.display} + ${low.display}` }
    : null;
}

/** "91% is recycled. That leaves 9%." */
function restOfShare({ figure, sentence }: FigureClaim, last: Metric | undefined, setting: Setting): Judgement | null {
  const [point] = currentPoints(last?.points ?? []);
  if (
    figure.kind !== "percent" ||
    point?.amount?.kind !== "percent" ||
    !hasWord(sentence.tokens, REMAINDER_WORDS, figure.outer.from - 2, figure.outer.from)
  )
    return null;
  const amount = amended(point.amount, { value: tidy(100 - point.amount.value) });
  return followsFrom(figure, { amount, text: `100% − ${point.display}` }, [point.fact], setting);
}

function followsFrom(figure: Figure, { amount, text }: Working, facts: Fact[], setting: Setting): Judgement | null {
  const agreement = compare(figure, amount, figure.kind !== "percent", setting.knowledge.settings);
  if (!agreement || agreement === "far" || !mayShow(facts, setting)) return null;
  const formula = `${text} = ${formatAmount(amended(amount, { value: Number(amount.value.toFixed(2)) }))}`;
  return pass("derived", `Follows from ${facts.map(inSentence).join(" and ")}: ${formula}.`, {
    facts,
    says: formula,
    formula,
  });
}

/** "We run 60 vans, and 39 are electric. That is 65% of the fleet": a share, sum or difference of the last two facts stated. */
export function betweenFigures(claim: FigureClaim, recent: readonly Metric[], setting: Setting): Judgement | null {
  const rest = restOfShare(claim, recent[0], setting);
  if (rest) return rest;
  const points = [...new Set(recent)].slice(0, 2).flatMap(({ points }) => currentPoints(points).slice(0, 1));
  if (points.length < 2 || points.some(({ amount }) => !amount || amount.max !== undefined)) return null;
  const [high, low] = points.sort((a, b) => b.amount!.value - a.amount!.value);
  const working = workingOf(claim, high, low);
  return working && followsFrom(claim.figure, working, [high.fact, low.fact], setting);
}
