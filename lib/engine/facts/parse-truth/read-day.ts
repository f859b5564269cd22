const MONTHS = "january february march april may june july august september october november december".split(" ");

const TIME = /(?:T|,?\s+)\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)?\s*(?:[ap]m)?\s*(?:Z|UTC|GMT|[+-]\d{2}:?\d{2})?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d{2}|(?<=\D)\d)\2(\d{2}|(?<=\D)\d)$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d{2})$/;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th|\.)?[\s/-]*(?:of )?([a-z]{3,9})\.?[\s,/-]*(\d{4}|\d{2})$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[\s/-]*(\d{1,2})(?:st|nd|rd|th)?[\s,/-]+(\d{4}|\d{2})$/i;

export type DateOrder = "day-first" | "month-first";

export function dateOrderOf(locale: string): DateOrder {
  return /^en$|-(?:US|PH)\b/.test(locale) ? "month-first" : "day-first";
}

/**
 * A whole date, however it is spelt, as YYYY-MM-DD; null if it is none, or not on the calendar.
 * `order` settles only what could be read both ways, such as 06/03/2027.
 */
export function readDay(written: string, order: DateOrder): string | null {
  if (written.length > 60) return null;
  const text = written.trim().replace(TIME, "").replace(WEEKDAY, "");
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return onCalendar(yearFirst[1], Number(yearFirst[3]), yearFirst[4]);
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [, first, separator, second, year] = yearLast;
    const dayFirst = onCalendar(year, Number(second), first);
    const monthFirst = onCalendar(year, Number(first), second);
    // Nobody who writes dates with dots puts the month first.
    return order === "day-first" || separator === "." ? (dayFirst ?? monthFirst) : (monthFirst ?? dayFirst);
  }
  const dayThenName = DAY_THEN_NAME.exec(text);
  if (dayThenName) return onCalendar(dayThenName[3], monthNumber(dayThenName[2]), dayThenName[1]);
  const nameThenDay = NAME_THEN_DAY.exec(text);
  return nameThenDay && onCalendar(nameThenDay[3], monthNumber(nameThenDay[1]), nameThenDay[2]);
}

/** Null for 06/03/2027, which has two readings. */
export function readUnambiguousDay(written: string): string | null {
  const day = readDay(written, "day-first");
  return day === readDay(written, "month-first") ? day : null;
}

/** The first day of a month that is written with no day ("2026-11", "Nov 2026"), or null. */
export function readMonth(written: string): string | null {
  const digits = /^(\d{4})[-/](\d{1,2})$/.exec(written.trim());
  if (digits) return onCalendar(digits[1], Number(digits[2]), "1");
  const named = /^([a-z]{3,9})\.?[\s,-]+(\d{4})$/i.exec(written.trim());
  return named && onCalendar(named[2], monthNumber(named[1]), "1");
}

function monthNumber(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}

function onCalendar(year: string, month: number, day: string): string | null {
  const fullYear = year.length === 2 ? Number(year) + (Number(year) < 70 ? 2000 : 1900) : Number(year);
  const date = new Date(Date.UTC(fullYear, month - 1, Number(day)));
  const exists = fullYear >= 1000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, 10) : null;
}
