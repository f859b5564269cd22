import type { Binding } from "../bind/binding";
import { pointsAt } from "../bind/points-in-time";
import type { FigureClaim } from "../extract/claim";
import { dayOf, type Metric } from "../facts/metric";
import type { Span } from "../text/token";
import { OPPOSITES } from "../vocabulary/cues";
import { HIGHER_IS_BETTER, LOWER_IS_BETTER } from "../vocabulary/measures";
import { termTest } from "../words/terms";
import type { FigureCase } from "./figure-case";

const isBetterLower = termTest(LOWER_IS_BETTER);

const isBetterHigher = termTest(HIGHER_IS_BETTER);

function saysRose({ direction, sentence }: FigureClaim, { terms, points, isChange }: Metric): boolean {
  const { sense, at } = direction!;
  if (sense === "up" || sense === "down") return sense === "up";
  const isDuration = points[0]?.amount?.unit?.dimension === "time";
  const lowerIsBetter = !isChange && (isDuration || (terms.some(isBetterLower) && !terms.some(isBetterHigher)));
  return /^(fast|quick|slow)/.test(sentence.tokens[at].lower) && !isDuration
    ? sense === "better"
    : (sense === "better") !== lowerIsBetter;
}

/** For "rose to 94.6%" or "down from 95.7%": each way that the value can be said to have moved. */
function movements({ claim, knowledge }: FigureCase, { expected, metric }: Binding): boolean[] {
  const point = expected?.points[0];
  if (!claim.movement || !point?.amount || expected!.points.length > 1) return [];
  const { end, other } = claim.movement;
  const { value } = point.amount;
  const peers = metric.points.filter(
    (each) =>
      each.amount &&
      each.period?.grain === point.period?.grain &&
      (end === "to" ? dayOf(each) < dayOf(point) : dayOf(each) > dayOf(point)),
  );
  const stated = other ? peers.filter(({ amount }) => Math.abs(amount!.value - other.value) <= other.step / 2) : [];
  // When the other figure is the wrong one, it fails by itself, and the verb is left alone.
  if (other && !stated.length) return [];
  const dated = claim.timing.others.flatMap((time) =>
    pointsAt(peers, time, claim.timing, knowledge.rules.today).flat(),
  );
  return (stated.length ? stated : dated.length ? dated : peers).map(({ amount }) =>
    end === "to" ? value > amount!.value : amount!.value > value,
  );
}

/** Whether the draft says "up" of a fall, or "down" of a rise. */
export function hasWrongDirection(figureCase: FigureCase): boolean {
  const { claim, binding } = figureCase;
  if (!claim.direction || !binding?.expected || claim.stance !== "actual") return false;
  const { rose, amount } = binding.expected;
  const actual = rose === undefined ? movements(figureCase, binding) : amount.value ? [rose] : [];
  return actual.length > 0 && !actual.includes(saysRose(claim, binding.metric));
}

/** The words from the verb to the figure, with the verb turned round and the figure replaced. */
export function turnedRound({ claim, text }: FigureCase, figure: string): { span: Span; replacement: string | null } {
  const verb = claim.sentence.tokens[claim.direction!.at];
  const span = { start: Math.min(verb.start, claim.start), end: Math.max(verb.end, claim.end) };
  if (verb.start === claim.start)
    return { span, replacement: figure.replace(/^(\+|[-–−]|minus |negative )/, (sign) => (sign === "+" ? "-" : "+")) };
  const opposite = OPPOSITES.get(verb.lower);
  if (!opposite) return { span, replacement: null };
  const word = verb.capital ? opposite[0].toUpperCase() + opposite.slice(1) : opposite;
  return {
    span,
    replacement:
      verb.start < claim.start
        ? word + text.slice(verb.end, claim.start) + figure
        : figure + text.slice(claim.end, verb.start) + word,
  };
}
