import type { Timing } from "../extract/claim";
import { dayOf, type Point } from "../facts/metric";
import { addMonths, contains, samePeriod, shiftPeriod, type Period } from "../values/calendar";
import type { Time } from "../values/time";

/** Several points to be added up, or one. */
export type Parts = Point[];

const SNAPSHOT_SLACK_DAYS = 3;
const RECENT_DAYS = 100;

export const isSnapshot = ({ period }: Point): boolean => period?.grain === "day";
const isFlow = ({ period }: Point): boolean => period !== null && period.grain !== "day";

/** The values that hold today, the likeliest meant first. */
export function currentPoints(points: readonly Point[]): Point[] {
  const current: Point[] = [];
  for (let i = points.length - 1, running = 0; i >= 0; i--) {
    const point = points[i];
    if (point.superseded) continue;
    if (point.toDate) current.splice(running++, 0, point);
    else current.push(point);
  }
  return current;
}

/** Periods of one length that fill a longer one, or as much of it as has passed. */
function tiling(points: readonly Point[], period: Period, today: number): Parts | null {
  const inside = points.filter(
    (point) => isFlow(point) && !point.toDate && point.amount?.kind !== "percent" && contains(period, point.period!),
  );
  if (inside.length < 2) return null;
  for (const grain of ["year", "half", "quarter", "month"]) {
    const parts = inside.filter((point) => point.period!.grain === grain);
    const joined = parts.every((point, i) => i === 0 || point.period!.first === parts[i - 1].period!.last + 1);
    if (parts.length < 2 || !joined || parts[0].period!.first !== period.first) continue;
    if (
      parts.at(-1)!.period!.last === period.last ||
      (period.last >= today && parts.at(-1)!.period!.last >= today - RECENT_DAYS)
    )
      return parts;
  }
  return null;
}

function snapshotsNear(points: readonly Point[], day: number, slack: number): Point[] {
  const distance = (point: Point): number => Math.abs(dayOf(point) - day);
  return points
    .filter((point) => isSnapshot(point) && distance(point) <= slack)
    .sort((a, b) => distance(a) - distance(b));
}

/** The point so many months before another; with 0, the one just before it. */
export function pointBefore(points: readonly Point[], end: Point, months: number, today: number): Point | null {
  if (!months)
    return points.findLast((point) => point.period?.grain === end.period?.grain && dayOf(point) < dayOf(end)) ?? null;
  if (isFlow(end))
    return (
      points.find(
        ({ period, toDate }) =>
          period && toDate === end.toDate && samePeriod(period, shiftPeriod(end.period!, -months)),
      ) ?? null
    );
  const slack = Math.max(16, months * 5.2);
  return snapshotsNear(points, addMonths(end.asOf ?? today, -months), slack).find((point) => point !== end) ?? null;
}

function pointsIn(points: readonly Point[], period: Period, today: number): Parts[] {
  const exact = points.filter((point) => point.period && samePeriod(point.period, period));
  if (exact.length) return exact.reverse().map((point) => [point]);
  const parts = tiling(points, period, today);
  if (parts) return [parts];
  const inside = points.filter(
    (point) =>
      isSnapshot(point) &&
      dayOf(point) >= period.first - SNAPSHOT_SLACK_DAYS &&
      dayOf(point) <= period.last + SNAPSHOT_SLACK_DAYS,
  );
  // "This year we have 940 volunteers" is about now, though January's count is of this year too.
  const holding =
    period.last >= today && period.grain !== "month" ? inside.filter(({ superseded }) => !superseded) : inside;
  return holding.reverse().map((point) => [point]);
}

/** The values on file for a time. `asOf` lets a running total answer for the day on which it was taken. */
export function pointsAt(
  points: readonly Point[],
  time: Time,
  { anchor }: Pick<Timing, "anchor">,
  today: number,
): Parts[] {
  if (time.kind === "earlier" || (time.kind === "ago" && time.months)) {
    const anchored =
      anchor && anchor.kind !== "earlier" && anchor.kind !== "ago"
        ? pointsAt(points, anchor, { anchor: null }, today).flat()
        : [];
    const before = [...anchored, ...currentPoints(points)].flatMap(
      (end) => pointBefore(points, end, time.months!, today) ?? [],
    );
    const day = time.periods[0]?.first;
    const then =
      day === undefined
        ? []
        : points.filter(({ period }) => period && period.grain !== "day" && period.first <= day && day <= period.last);
    return [...before, ...then].map((point) => [point]);
  }
  if (time.kind === "ago")
    return time.periods.flatMap(({ first }) => snapshotsNear(points, first, 35)).map((point) => [point]);
  // With no year, "Q4" is the latest one that is on file.
  const takesFirst = time.yearless && !time.ambiguous;
  const found: Parts[] = [];
  for (const period of time.periods) if (!(takesFirst && found.length)) found.push(...pointsIn(points, period, today));
  if (found.length) return found;
  const trailing = time.toDate && time.months ? trailingParts(points, time.months, today) : null;
  return trailing ? [trailing] : [];
}

/** "The past 12 months" of a figure kept by quarter is its last four quarters. */
function trailingParts(points: readonly Point[], months: number, today: number): Parts | null {
  const last = points.findLast((point) => isFlow(point) && !point.toDate)?.period;
  if (!last || last.last < today - RECENT_DAYS) return null;
  return tiling(points, { first: addMonths(last.last, -months) + 1, last: last.last, grain: "span" }, today);
}

/** Whether a time reaches so near today that the current value may be taken for it. */
export function isRecent({ periods, kind }: Time, today: number): boolean {
  return kind !== "earlier" && kind !== "ago" && (periods.length === 0 || periods[0].last >= today - RECENT_DAYS);
}
