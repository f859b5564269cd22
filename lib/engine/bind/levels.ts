import { amended } from "../amended";
import type { FigureClaim, Timing } from "../extract/claim";
import { wordBeforeTime } from "../extract/timing";
import { dayOf, type Metric, type Point } from "../facts/metric";
import type { Sentence } from "../text/document";
import type { Time } from "../values/time";
import type { Period } from "../values/calendar";
import { formatAmount } from "../values/format";
import { tidy } from "../values/numeral";
import { TIMES_A_YEAR, type Rate } from "../vocabulary/units";
import { hasWord } from "../text/token";
import { OVER_THEM_ALL, SUM_WORDS } from "../vocabulary/cues";
import { derive, expectPoint, type Expectation } from "./expectation";
import { currentPoints, isRecent, isSnapshot, pointsAt, type Parts } from "./points-in-time";

export interface Levels {
  /** Any of these would make the claim true. The first is what it should say. */
  expectations: Expectation[];
  /** The sentence names a time, and the metric has a value for it. */
  dated: boolean;
}

function sum(parts: Parts): Expectation {
  if (parts.length === 1) return expectPoint(parts[0]);
  const total = tidy(parts.reduce((all, { amount }) => all + amount!.value, 0));
  const amount = amended(parts[0].amount!, { value: total });
  return derive(amount, total, parts, `${parts.map(({ display }) => display).join(" + ")} = ${formatAmount(amount)}`);
}

function rateOf({ rate, period, toDate }: Point): Rate | null {
  return (
    rate ??
    (period && period.grain !== "day" && period.grain in TIMES_A_YEAR && !toDate ? (period.grain as Rate) : null)
  );
}

/** A figure "a year" is compared with twelve times a monthly fact. */
function atRate(expectation: Expectation, { rates, restates }: Pick<FigureClaim, "rates" | "restates">): Expectation[] {
  const { amount, points } = expectation;
  const own = points.length === 1 ? rateOf(points[0]) : null;
  if (own === rates[0]) return [expectation];
  // "£216 a year, paid monthly" may give either rate.
  if (own && rates.includes(own)) return [expectation, ...atRate(expectation, { rates: [rates[0]], restates })];
  // A quarter's figure times four is a forecast, and no change of unit.
  if (own && !points[0].rate && TIMES_A_YEAR[own] > TIMES_A_YEAR[rates[0]]) return [];
  // "$780,000 a year, or $65,000 a month": the figure before gave the fact its rate.
  if (!own && restates && rates[0] !== restates && points.length === 1)
    return converted(expectation, restates, rates[0]);
  if (!own) return points[0].toDate && rates[0] !== "year" ? [] : [expectation];
  if (amount.kind === "percent" || amount.max !== undefined || amount.unit?.dimension === "rating")
    return points[0].rate ? [] : [expectation];
  return converted(expectation, own, rates[0]);
}

function converted({ amount, points }: Expectation, own: Rate, wanted: Rate): Expectation[] {
  const factor = TIMES_A_YEAR[own] / TIMES_A_YEAR[wanted];
  const result = amended(amount, { value: Number((amount.value * factor).toPrecision(6)) });
  const step = factor > 1 ? `× ${Number(factor.toFixed(2))}` : `÷ ${Number((1 / factor).toFixed(2))}`;
  return [
    derive(result, result.value, points, `${points[0].display} a ${own} ${step} = ${formatAmount(result)} a ${wanted}`),
  ];
}

/** "Between January and September", of a figure kept by quarter. */
function sumOverMonths(timing: Timing, points: readonly Point[], today: number): Expectation | null {
  const [start, end] = timing.others.map(({ periods }) => periods.at(0));
  if (start?.grain !== "month" || end?.grain !== "month") return null;
  const whole: Period = { first: start.first, last: end.last, grain: end.last - start.first < 95 ? "quarter" : "span" };
  const [parts] = pointsAt(points, amended(timing.others[0], { periods: [whole] }), timing, today);
  return parts && !isSnapshot(parts[0]) ? sum(parts) : null;
}

/** "Q2 and Q3 combined", or all the periods from the one to the other. */
function sumsOfNamed(timing: Timing, points: readonly Point[], today: number): Expectation[] | null {
  const overMonths = sumOverMonths(timing, points, today);
  if (overMonths) return [overMonths];
  const named = timing.others
    .flatMap((time) => pointsAt(points, time, timing, today)[0] ?? [])
    .filter(({ period }) => period?.grain !== "day");
  const parts = [...new Set(named)].sort((a, b) => dayOf(a) - dayOf(b));
  if (parts.length < 2) return null;
  const between = points.filter(
    (point) =>
      point.period?.grain === parts[0].period?.grain &&
      dayOf(point) >= dayOf(parts[0]) &&
      dayOf(point) <= dayOf(parts.at(-1)!),
  );
  return between.length > parts.length ? [sum(parts), sum(between)] : [sum(parts)];
}

const saysSum = (place: Sentence | null): boolean =>
  place !== null && (hasWord(place.tokens, SUM_WORDS) || OVER_THEM_ALL.occursIn(place.tokens));

/** The totals of the periods named, or of the latest ones for "all three years together". */
function sums({ sentence, timing }: FigureClaim, points: readonly Point[], today: number): Expectation[] {
  if (points.length < 2 || points[0].amount?.kind === "percent" || points.every(isSnapshot)) return [];
  const named = timing.others.length > 1 ? sumsOfNamed(timing, points, today) : null;
  if (named) return named;
  if (timing.time && !timing.loose) return [];
  if (!saysSum(sentence) && !saysSum(sentence.column) && !sentence.row.some(saysSum)) return [];
  const flows = points.filter(
    ({ period, toDate }) =>
      period && period.grain !== "day" && !toDate && period.grain === points.at(-1)!.period?.grain,
  );
  return flows.slice(0, -1).map((_, i) => sum(flows.slice(i)));
}

/** "Revenue through June": the running totals that were taken then. */
function runningTotals({ sentence }: FigureClaim, points: readonly Point[], time: Time): Point[] {
  const taken = points.filter(
    ({ toDate, asOf }) =>
      toDate && asOf !== null && time.periods.some(({ first, last }) => asOf >= first - 3 && asOf <= last + 3),
  );
  return taken.length && /^(as|through|to|by|until)$/.test(wordBeforeTime(sentence.tokens, time)) ? taken : [];
}

/** The values that a plain statement of a metric may give, for the time that the sentence names. */
export function levelsOf(claim: FigureClaim, metric: Metric, today: number): Levels {
  const { timing } = claim;
  const { time } = timing;
  const points = metric.points.filter(({ amount }) => amount);
  // The commonest case by far: one value, and nothing said of time.
  if (points.length === 1 && !time && !claim.rates.length && !points[0].superseded)
    return { expectations: [expectPoint(points[0])], dated: false };
  const rated = (all: Parts[]): Expectation[] =>
    claim.rates.length ? all.flatMap((parts) => atRate(sum(parts), claim)) : all.map(sum);
  const current = currentPoints(points);
  const totals = sums(claim, points, today);
  const isPast = timing.past || time?.kind === "past";
  const earlier = isPast ? points.filter(({ superseded }) => superseded).reverse() : [];

  const named =
    time && time.kind !== "now" && (time.periods.length || time.kind === "earlier")
      ? pointsAt(points, time, timing, today)
      : [];
  // Under a heading about June, "we have 15,200 members" is still about today.
  const found = named.filter(([point]) => !(timing.loose && timing.present && isSnapshot(point)));
  const running = time ? runningTotals(claim, points, time) : [];
  if (found.length || running.length) {
    const others = timing.loose
      ? [...current.filter(({ period }) => !period || period.grain === "day" || period.last >= today), ...earlier]
      : [];
    const isPresent = time!.periods[0]?.last >= today && time!.periods[0].grain !== "month";
    return {
      expectations: [
        ...rated([...running.map((point) => [point]), ...found, ...others.map((point) => [point])]),
        ...totals,
      ],
      dated: !isPresent,
    };
  }
  const timeless =
    points.length === 1 &&
    !points[0].period &&
    (!metric.fact.dynamic || ((time?.periods[0]?.last ?? 0) >= today - 400 && time?.kind !== "ago"));
  if (!time || timing.loose || time.kind === "past" || timeless || claim.stance !== "actual") {
    const ordered = claim.movement?.end === "from" ? [...earlier, ...current] : [...current, ...earlier];
    return { expectations: [...rated(ordered.map((point) => [point])), ...totals], dated: time?.kind === "past" };
  }
  const standing =
    time.periods.length && time.kind !== "now"
      ? current.filter(({ period, toDate }) => !period || period.grain === "day" || (toDate && time.toDate))
      : current;
  return {
    expectations: [...(isRecent(time, today) ? rated(standing.map((point) => [point])) : []), ...totals],
    dated: false,
  };
}
