/** Days are numbered from 1 January 1970, so that they compare and subtract. */
const DAY_MS = 86_400_000;

export type Grain = "day" | "week" | "month" | "quarter" | "half" | "year" | "span";

/** A run of days, both ends included. */
export interface Period {
  first: number;
  last: number;
  grain: Grain;
}

type DayParts = Readonly<{ year: number; month: number; day: number }>;

export const MONTH_NAMES =
  "January February March April May June July August September October November December".split(" ");
export const MONTHS_IN: Readonly<Partial<Record<Grain, number>>> = { month: 1, quarter: 3, half: 6, year: 12 };

/** The month counts from 1, and may run past either end of the year. */
export function dayNumber(year: number, month: number, day: number): number {
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

const MOST_DAYS_KEPT = 5000;
const partsByDay = new Map<number, DayParts>();

/** A check asks about the same few days again and again, and a `Date` is slow to make. */
export function partsOf(day: number): DayParts {
  let parts = partsByDay.get(day);
  if (!parts) {
    const date = new Date(day * DAY_MS);
    parts = { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
    if (partsByDay.size > MOST_DAYS_KEPT) partsByDay.clear();
    partsByDay.set(day, parts);
  }
  return parts;
}

export function isoOf(day: number): string {
  const parts = partsOf(day);
  return `${String(parts.year).padStart(4, "0")}-${String(parts.month).padStart(2, "0")}-${String(parts.day).padStart(2, "0")}`;
}

export function isRealDay(year: number, month: number, day: number): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= 31 && partsOf(dayNumber(year, month, day)).day === day;
}

/** The day of an ISO date or timestamp, or null. */
export function dayOfIso(iso: string): number | null {
  const [year, month, day] = /^(\d{4})-(\d\d)-(\d\d)/.exec(iso)?.slice(1).map(Number) ?? [];
  return year && isRealDay(year, month, day) ? dayNumber(year, month, day) : null;
}

export function oneDay(day: number): Period {
  return { first: day, last: day, grain: "day" };
}

export function monthsFrom(year: number, month: number, count: number, grain: Grain): Period {
  return { first: dayNumber(year, month, 1), last: dayNumber(year, month + count, 0), grain };
}

/** The last day of a month stays the last day of a month. */
export function addMonths(day: number, months: number): number {
  const parts = partsOf(day);
  const lastOfMonth = dayNumber(parts.year, parts.month + months + 1, 0);
  return partsOf(day + 1).day === 1
    ? lastOfMonth
    : Math.min(lastOfMonth, dayNumber(parts.year, parts.month + months, parts.day));
}

export function shiftPeriod({ first, last, grain }: Period, months: number): Period {
  return { first: addMonths(first, months), last: addMonths(last, months), grain };
}

/** The month, quarter, half or year that holds a day, in a year that starts in the given month. */
export function periodAround(day: number, grain: Grain, startMonth: number): Period {
  const { year, month } = partsOf(day);
  const length = MONTHS_IN[grain] ?? 1;
  return monthsFrom(year, month - ((month - startMonth + 12) % length), length, grain);
}

/** A fiscal year is named for the calendar year in which it ends. */
export function fiscalPart(year: number, grain: Grain, ordinal: number, startMonth: number): Period {
  const length = MONTHS_IN[grain] ?? 12;
  return monthsFrom(startMonth === 1 ? year : year - 1, startMonth + (ordinal - 1) * length, length, grain);
}

export function contains(outer: Period, inner: Period): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

export function samePeriod(a: Period, b: Period): boolean {
  return a.first === b.first && a.last === b.last;
}
