import { amended } from "../amended";
import type { FigureClaim } from "../extract/claim";
import { dayOf, type Metric, type Point } from "../facts/metric";
import { amountOf, type Amount, type Figure } from "../values/amount";
import { addMonths, partsOf } from "../values/calendar";
import { formatAmount } from "../values/format";
import { tidy } from "../values/numeral";
import type { Time } from "../values/time";
import { UNITS, type Unit } from "../vocabulary/units";
import { derive, type Expectation } from "./expectation";
import { currentPoints, isSnapshot, pointBefore, pointsAt } from "./points-in-time";

const PERCENT = amountOf({ kind: "percent", value: 0, step: 1 });
const lengthIn = (unit: Unit): Amount => amountOf({ kind: "quantity", value: 0, step: 1, unit });
const LARGEST_EXACT_CHANGE = 10;
const round = (value: number): number => Number(value.toFixed(2));
const hasScalar = ({ amount }: Point): boolean => amount !== null && amount.max === undefined;

function worked(amount: Amount, value: number, points: Point[], working: string): Expectation {
  return derive(
    amount,
    tidy(value),
    points,
    `${working} = ${formatAmount(amended(amount, { max: undefined, value: round(value) }))}`,
  );
}

/** The difference between two values, in the terms that the figure uses. */
function differences(figure: Figure, end: Point, base: Point): Expectation[] {
  const [to, from] = [end.amount!.value, base.amount!.value];
  const points = [end, base];
  const [high, low] = to >= from ? points : [base, end];
  const isPercent = end.amount!.kind === "percent";
  const gap = `${high.display} − ${low.display}`;
  if (figure.unit?.dimension === "multiple") {
    const ratio = (a: Point, b: Point): Expectation =>
      worked(
        amended(PERCENT, { kind: "quantity", unit: figure.unit }),
        a.amount!.value / b.amount!.value,
        points,
        `${a.display} ÷ ${b.display}`,
      );
    // "Three times faster" is the old time over the new.
    return !from || !to
      ? []
      : to < from && figure.value > 1 && figure.form !== "verb"
        ? [ratio(base, end)]
        : [ratio(end, base)];
  }
  if (figure.kind === "percent")
    return from
      ? [worked(PERCENT, (100 * Math.abs(to - from)) / Math.abs(from), points, `(${gap}) ÷ ${base.display}`)]
      : [];
  const inPoints = isPercent || figure.unit?.dimension === "points";
  if (inPoints && end.amount!.kind === "money") return [];
  const difference = worked(
    inPoints ? amended(PERCENT, { kind: "quantity", unit: UNITS.point }) : end.amount!,
    Math.abs(to - from),
    points,
    gap,
  );
  // "Four more" is not near enough to three more.
  return [
    amended(difference, {
      exact: difference.amount.kind === "count" && difference.amount.value <= LARGEST_EXACT_CHANGE,
    }),
  ];
}

function basesFor(
  points: readonly Point[],
  end: Point,
  baseline: Time | null,
  claim: FigureClaim,
  today: number,
): Point[] {
  const { time, loose } = claim.timing;
  const comparable = (point: Point): boolean =>
    point !== end &&
    dayOf(point) < (end.period ? dayOf(end) : Infinity) &&
    (point.period?.grain === end.period?.grain || (!end.period && isSnapshot(point))) &&
    point.toDate === end.toDate;
  const span = baseline ?? (time && !loose && !end.period?.grain.match(/month|quarter|half|year/) ? time : null);
  if (!span) return points.filter(comparable).reverse();
  if (span.kind === "earlier" || (span.months && span.kind !== "horizon"))
    return [pointBefore(points, end, span.months!, today) ?? []].flat();
  const named = baseline ? pointsAt(points, span, { anchor: null }, today).flat().filter(comparable) : [];
  const [period] = span.periods;
  if (!period) return points.filter(comparable).reverse();
  // "Up 25% on last year", said of a month, is against the same month of that year.
  const sameTime =
    baseline && period.grain === "year"
      ? pointBefore(
          points,
          end,
          12 * Math.max(1, partsOf(end.period ? dayOf(end) : today).year - partsOf(period.last).year),
          today,
        )
      : null;
  const atStart =
    !baseline || span.toDate
      ? points.filter((point) => comparable(point) && isSnapshot(point) && Math.abs(dayOf(point) - period.first) <= 62)
      : [];
  const yearBefore = span.toDate && !isSnapshot(end) ? pointBefore(points, end, 12, today) : null;
  return [...named, sameTime ?? [], ...atStart, yearBefore ?? []].flat();
}

/** Growth or change between two values of a metric. The pair that the sentence most likely means comes first. */
export function changesOf(claim: FigureClaim, metric: Metric, today: number): Expectation[] {
  const { timing, figure } = claim;
  const points = metric.points.filter(hasScalar);
  if (points.length < 2) return [];
  const named =
    timing.time?.periods.length && timing.time.kind !== "now"
      ? pointsAt(points, timing.time, timing, today)
          .filter((parts) => parts.length === 1)
          .flat()
      : [];
  const ends = new Set(
    named.length && !timing.loose && !named[0].toDate && !timing.time!.toDate
      ? named
      : [...named, ...currentPoints(points)],
  );
  return [...ends].flatMap((end) =>
    basesFor(points, end, timing.baseline, claim, today).flatMap((base) =>
      differences(figure, end, base).map((each) => amended(each, { rose: end.amount!.value > base.amount!.value })),
    ),
  );
}

/** The share of a target that has been reached, or the gap to it. */
export function distancesOf({ role, figure }: FigureClaim, metric: Metric, today: number): Expectation[] {
  const points = metric.points.filter(hasScalar);
  return metric.targets.filter(hasScalar).flatMap((target) => {
    const inPeriod =
      target.period && target.period.grain !== "day"
        ? pointsAt(points, { kind: "named", from: 0, to: 0, periods: [target.period] }, { anchor: null }, today)
        : [];
    return (inPeriod.length ? inPeriod : currentPoints(points).map((point) => [point])).flatMap((parts) => {
      const value = tidy(parts.reduce((sum, { amount }) => sum + amount!.value, 0));
      const reached = amended(parts[0], {
        amount: amended(parts[0].amount!, { value }),
        display: formatAmount(amended(parts[0].amount!, { value })),
      });
      if (role === "gap")
        return differences(figure, reached, target).map((each) => amended(each, { points: [parts[0], target] }));
      return target.amount!.value
        ? [
            worked(
              PERCENT,
              (100 * value) / target.amount!.value,
              [parts[0], target],
              `${reached.display} ÷ ${target.display}`,
            ),
          ]
        : [];
    });
  });
}

/** The time since a date, or until it. */
export function intervalsOf({ role, figure }: FigureClaim, metric: Metric, today: number): Expectation[] {
  const { unit } = figure;
  return metric.points.flatMap((point) => {
    const { date, display } = point;
    if (!date || !unit || (role === "age") !== date.first <= today) return [];
    const days = Math.abs(date.first - today);
    const inDays = worked(
      lengthIn(UNITS.day),
      days,
      [point],
      role === "age" ? `today − ${display}` : `${display} − today`,
    );
    if (unit.size < UNITS.year.size) return date.grain === "year" ? [] : [inDays];
    const byCalendar = Math.abs(partsOf(today).year - partsOf(date.first).year);
    const completed = byCalendar - Number(addMonths(date.first, 12 * byCalendar) > today);
    const years = new Set([
      date.grain === "year" ? byCalendar : completed,
      byCalendar,
      ...(figure.form === "ordinal" ? [byCalendar + 1] : []),
    ]);
    return [...years].map((value) =>
      worked(lengthIn(UNITS.year), value, [point], `${partsOf(today).year} − ${display}`),
    );
  });
}
