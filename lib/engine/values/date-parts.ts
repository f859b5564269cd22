import { isJoined, lowerAt, type Run, type Token } from "../text/token";
import { dayNumber, isRealDay, MONTH_NAMES, monthsFrom, oneDay, partsOf } from "./calendar";
import { readNumeral, readOrdinal, type Part } from "./numeral";
import type { Time } from "./time";

export const MONTHS = new Map<string, number>([["sept", 9]]);
MONTH_NAMES.forEach((name, i) => MONTHS.set(name.toLowerCase(), i + 1).set(name.slice(0, 3).toLowerCase(), i + 1));
export const FULL_YEAR = /^(1[6-9]|2[01])\d\d$/;

export const MONTH_WORDS = [...MONTHS.keys()];

export function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 60 ? 2000 : 1900);
}

export function monthAt(tokens: readonly Token[], at: number): Part | null {
  const value = MONTHS.get(lowerAt(tokens, at));
  if (!value) return null;
  const dotted =
    tokens[at].lower.length < MONTH_NAMES[value - 1].length &&
    lowerAt(tokens, at + 1) === "." &&
    at + 2 < tokens.length;
  return { value, to: at + (dotted ? 2 : 1) };
}

/** "2026", or "’26". */
export function yearAt(tokens: readonly Token[], at: number): Part | null {
  const word = lowerAt(tokens, at);
  if (word.length === 4 && FULL_YEAR.test(word)) return { value: Number(word), to: at + 1 };
  const isShort = word === "'" && isJoined(tokens, at + 1) && /^\d\d$/.test(tokens[at + 1].lower);
  return isShort && lowerAt(tokens, at + 2) !== "%" ? { value: fullYear(tokens[at + 1].lower), to: at + 2 } : null;
}

export function dayAt(tokens: readonly Token[], at: number): Part | null {
  const day =
    readOrdinal(tokens, at) ??
    (tokens[at]?.kind === "number" && /^\d\d?$/.test(tokens[at].lower)
      ? { value: Number(tokens[at].lower), to: at + 1 }
      : null);
  return day && day.value >= 1 && day.value <= 31 ? day : null;
}

/** "two thousand and fourteen". */
function yearInWords(tokens: readonly Token[], at: number): Part | null {
  const year = lowerAt(tokens, at + 1) === "thousand" ? readNumeral(tokens, at, { decimalComma: false }) : null;
  return year && FULL_YEAR.test(String(year.value)) && tokens[year.to]?.kind !== "word" ? year : null;
}

/** The year that follows a day or a month: ", 2026", "-2026", "of 2026", "in 2026". */
export function yearAfter(tokens: readonly Token[], after: number): Part | null {
  const join = lowerAt(tokens, after);
  // "Opened in June in 2000 stores" names no year.
  if (join === "in") return lowerAt(tokens, after + 2).endsWith("s") ? null : yearAt(tokens, after + 1);
  const at = after + Number(/^[,/-]$|^of$/.test(join));
  return yearAt(tokens, at) ?? yearInWords(tokens, at);
}

/** How many years from this one: -1 for "last year", 1 for "next year". */
export function yearOffsetAt(tokens: readonly Token[], at: number): number | null {
  const index = lowerAt(tokens, at + 1) === "year" ? ["last", "this", "next"].indexOf(tokens[at].lower) : -1;
  return index < 0 ? null : index - 1;
}

/** With no year, a day is the nearest one of that name, or else the next nearest. */
export function dayTime(
  run: Run,
  [year, month, day]: [number | undefined, number, number],
  pattern: string,
  today: number,
): Time | null {
  const now = partsOf(today).year;
  const years = year ? [year] : [0, 1, -1, 2, -2, -3].map((offset) => now + offset);
  const days = years.filter((each) => isRealDay(each, month, day)).map((each) => dayNumber(each, month, day));
  days.sort((a, b) => Math.abs(a - today) - Math.abs(b - today));
  return days.length
    ? { kind: "named", ...run, periods: days.slice(0, 2).map(oneDay), yearless: !year, pattern }
    : null;
}

export function monthTime(run: Run, year: number, month: number, pattern: string): Time | null {
  return month >= 1 && month <= 12
    ? { kind: "named", ...run, periods: [monthsFrom(year, month, 1, "month")], pattern }
    : null;
}
