import { isJoined, lowerAt, pastHyphen, type Run, type Token } from "../text/token";
import { WEEKDAYS } from "../vocabulary/non-claims";
import { wordSet } from "../vocabulary/word-table";
import type { ReadingRules } from "./amount";
import { dayNumber, isRealDay, MONTH_NAMES, monthsFrom, oneDay, partsOf, shiftPeriod } from "./calendar";
import { readOrdinal, type Part } from "./numeral";
import type { Time } from "./time";

const MONTHS = new Map<string, number>([["sept", 9]]);
MONTH_NAMES.forEach((name, i) => MONTHS.set(name.toLowerCase(), i + 1).set(name.slice(0, 3).toLowerCase(), i + 1));
/** Months that are also verbs or first names, and need more than their spelling. */
const DOUBTFUL_MONTHS = wordSet("may march mar jan april august june");
const BEFORE_A_MONTH = wordSet(
  "in of since by until through from to last this next early late mid during for on than and between over vs before after",
);
const BEFORE_A_SHORT_DATE = wordSet(
  "on by until through from since due ends before after of starting deadline opens closes",
);
const AFTER_MAY_THE_VERB = wordSet("i we you the your");
const FULL_YEAR = /^(1[6-9]|2[01])\d\d$/;

export const MONTH_WORDS = [...MONTHS.keys()];

export function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 60 ? 2000 : 1900);
}

function monthAt(tokens: readonly Token[], at: number): Part | null {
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
  return word === "'" &&
    isJoined(tokens, at + 1) &&
    /^\d\d$/.test(tokens[at + 1].lower) &&
    lowerAt(tokens, at + 2) !== "%"
    ? { value: fullYear(tokens[at + 1].lower), to: at + 2 }
    : null;
}

export function dayAt(tokens: readonly Token[], at: number): Part | null {
  const day =
    readOrdinal(tokens, at) ??
    (tokens[at]?.kind === "number" && /^\d\d?$/.test(tokens[at].lower)
      ? { value: Number(tokens[at].lower), to: at + 1 }
      : null);
  return day && day.value >= 1 && day.value <= 31 ? day : null;
}

function yearAfter(tokens: readonly Token[], after: number): Part | null {
  return yearAt(tokens, after + Number(/^[,/-]$|^of$/.test(lowerAt(tokens, after))));
}

/** With no year, a day is the nearest one of that name, or else the next nearest. */
function dayTime(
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

function monthTime(run: Run, year: number, month: number, pattern: string): Time | null {
  return month >= 1 && month <= 12
    ? { kind: "named", ...run, periods: [monthsFrom(year, month, 1, "month")], pattern }
    : null;
}

function digitGroups(tokens: readonly Token[], from: number): { parts: string[]; divider: string; to: number } {
  const parts = tokens[from].lower.split(".", 4);
  if (parts.length > 1) return { parts, divider: ".", to: from + 1 };
  const divider = lowerAt(tokens, from + 1);
  let to = from + 1;
  const continues = (): boolean =>
    lowerAt(tokens, to) === divider &&
    isJoined(tokens, to) &&
    isJoined(tokens, to + 1) &&
    /^\d+$/.test(tokens[to + 1].lower);
  for (; (divider === "/" || divider === "-") && parts.length < 3 && continues(); to += 2)
    parts.push(tokens[to + 1].lower);
  return { parts, divider, to };
}

function readNumericDate(tokens: readonly Token[], from: number, { dayFirst, today }: ReadingRules): Time | null {
  const { parts, divider, to } = digitGroups(tokens, from);
  if (parts.length < 2 || parts.length > 3) return null;
  const run = { from, to };
  const [a, b, c] = parts.map(Number);
  if (FULL_YEAR.test(parts[0])) {
    if (parts.length === 3) return dayTime(run, [a, b, c], `YYYY${divider}MM${divider}DD`, today);
    return divider === "-" && parts[1].length === 2 ? monthTime(run, a, b, "YYYY-MM") : null;
  }
  if (parts.length === 2) {
    if (divider !== "/") return null;
    if (FULL_YEAR.test(parts[1])) return monthTime(run, b, a, "MM/YYYY");
    // Two small numbers and a slash are as often a rating, a fraction or "24/7".
    const before = lowerAt(tokens, from - 1);
    if (
      !(BEFORE_A_SHORT_DATE.has(before) || WEEKDAYS.has(before)) ||
      (before === "of" && b % 5 === 0) ||
      lowerAt(tokens, to) === "of" ||
      (a === 24 && b === 7)
    )
      return null;
  } else if (!FULL_YEAR.test(parts[2]) && !(parts[2].length === 2 && (divider !== "." || parts[1].length === 2)))
    return null;
  const startsWithDay = a > 12 || (b <= 12 && (dayFirst || divider === "."));
  const order = parts.some((part) => part[0] === "0") ? ["MM", "DD"] : ["M", "D"];
  const pattern = [
    ...(startsWithDay ? order.reverse() : order),
    ...parts.slice(2).map((year) => "Y".repeat(year.length)),
  ].join(divider);
  return dayTime(
    run,
    [parts[2] ? fullYear(parts[2]) : undefined, startsWithDay ? b : a, startsWithDay ? a : b],
    pattern,
    today,
  );
}

const monthPattern = (token: Token, month: number): string =>
  token.lower.length < MONTH_NAMES[month - 1].length ? "MMM" : "MMMM";
const dayPattern = (tokens: readonly Token[], at: number): string => (readOrdinal(tokens, at) ? "Do" : "D");

/** The "–18" of "16–18 March". */
function lastDayAfter(tokens: readonly Token[], day: Part): Part | null {
  return /^[-–]$/.test(lowerAt(tokens, day.to)) && isJoined(tokens, day.to) ? dayAt(tokens, day.to + 1) : null;
}

/** "18th December", "fourth of July, 1995". */
function readDayThenMonth(tokens: readonly Token[], from: number, today: number): Time | null {
  const day = dayAt(tokens, from);
  if (!day) return null;
  let at = (lastDayAfter(tokens, day) ?? day).to;
  const of = lowerAt(tokens, at) === "of";
  if (of || (/^[-/.]$/.test(lowerAt(tokens, at)) && isJoined(tokens, at))) at++;
  const month = monthAt(tokens, at);
  if (!month || (tokens[from].kind === "word" && !of)) return null;
  const twoDigits = lowerAt(tokens, month.to) === "-" && /^\d\d$/.test(lowerAt(tokens, month.to + 1));
  const year = twoDigits
    ? { value: fullYear(tokens[month.to + 1].lower), to: month.to + 2 }
    : yearAfter(tokens, month.to);
  if (tokens[at].text === "may" && !of && !year && lowerAt(tokens, from - 1) !== "on") return null;
  const pattern = `${dayPattern(tokens, from)} ${of ? "of " : ""}${monthPattern(tokens[at], month.value)}${year ? " YYYY" : ""}`;
  return dayTime({ from, to: year?.to ?? at + 1 }, [year?.value, month.value, day.value], pattern, today);
}

/** "March 16, 2027", "Feb 23". */
function readMonthThenDay(tokens: readonly Token[], from: number, month: Part, today: number): Time | null {
  const at = lowerAt(tokens, month.to) === "the" ? month.to + 1 : pastHyphen(tokens, month.to);
  const day = dayAt(tokens, at);
  if (!day || tokens[from].text === "may") return null;
  const next = tokens[day.to];
  // In "in May 30 clients joined", the number is not a day.
  if (next?.lower === "%" || (next?.kind === "word" && (!next.spaced || lowerAt(tokens, from - 1) === "in")))
    return null;
  const last = lastDayAfter(tokens, day) ?? day;
  const year = yearAfter(tokens, last.to);
  const pattern = `${monthPattern(tokens[from], month.value)} ${dayPattern(tokens, at)}${year ? ", YYYY" : ""}`;
  return dayTime({ from, to: (year ?? last).to }, [year?.value, month.value, day.value], pattern, today);
}

function standsForMonth(tokens: readonly Token[], at: number): boolean {
  const { lower, capital, possessive } = tokens[at];
  const framed = BEFORE_A_MONTH.has(lowerAt(tokens, at - 1));
  if (!capital) return framed && !/^(may|mar|march)$/.test(lower);
  if (framed || possessive || !DOUBTFUL_MONTHS.has(lower)) return true;
  const next = tokens[at + 1];
  return (
    !(next?.capital && next.text !== next.text.toUpperCase()) &&
    !(lower === "may" && AFTER_MAY_THE_VERB.has(next?.lower))
  );
}

/** "February 2027", "October". */
function readMonth(tokens: readonly Token[], from: number, month: Part, today: number): Time | null {
  const pattern = monthPattern(tokens[from], month.value);
  const year = yearAfter(tokens, month.to);
  if (year) return monthTime({ from, to: year.to }, year.value, month.value, `${pattern} YYYY`);
  if (!standsForMonth(tokens, from)) return null;
  const now = partsOf(today);
  const offset =
    lowerAt(tokens, month.to + 1) === "year" ? ["last", "this", "next"].indexOf(tokens[month.to].lower) : -1;
  if (offset >= 0) return monthTime({ from, to: month.to + 2 }, now.year + offset - 1, month.value, `${pattern} YYYY`);
  const recent = monthsFrom(now.year - Number(month.value > now.month), month.value, 1, "month");
  const [earlier, later] = [shiftPeriod(recent, -12), shiftPeriod(recent, 12)];
  const before = lowerAt(tokens, from - 1);
  const periods =
    before === "next"
      ? [later]
      : before !== "last"
        ? [recent, earlier, later]
        : now.month === month.value
          ? [earlier]
          : [recent, earlier];
  return { kind: "named", from, to: from + 1, periods, yearless: true, ambiguous: before === "last", pattern };
}

/** Reads a day or a month, written in digits or with the month's name. */
export function readNamedDate(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  const month = monthAt(tokens, from);
  if (month) return readMonthThenDay(tokens, from, month, rules.today) ?? readMonth(tokens, from, month, rules.today);
  return (
    (tokens[from].kind === "number" ? readNumericDate(tokens, from, rules) : null) ??
    readDayThenMonth(tokens, from, rules.today)
  );
}
