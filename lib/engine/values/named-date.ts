import { hasWord, isJoined, lowerAt, pastHyphen, type Token } from "../text/token";
import {
  AFTER_A_PAST_DAY,
  BEFORE_A_PAST_DAY,
  AFTER_MAY_THE_VERB,
  BEFORE_A_MONTH,
  DATE_JOINS,
  DOUBTFUL_MONTHS,
} from "../vocabulary/dates";
import { FUNCTION_WORDS } from "../vocabulary/grammar";
import type { ReadingRules } from "./amount";
import { MONTH_NAMES, monthsFrom, partsOf, shiftPeriod, type Period } from "./calendar";
import { dayAt, dayTime, fullYear, monthAt, MONTHS, monthTime, yearAfter, yearAt, yearOffsetAt } from "./date-parts";
import { readOrdinal, type Part } from "./numeral";
import { readNumericDate } from "./numeric-date";
import type { Time } from "./time";

const monthPattern = (token: Token, month: number): string =>
  token.lower.length < MONTH_NAMES[month - 1].length ? "MMM" : "MMMM";
const dayPattern = (tokens: readonly Token[], at: number): string => (readOrdinal(tokens, at) ? "Do" : "D");

/** "June 6 to 14." ends with a day, where "on June 6 to 14" and "June 6 to 14 clients" end with a count. */
function endsDays(tokens: readonly Token[], day: Part): boolean {
  const [last, next] = [tokens[day.to + 1], tokens[day.to + 2]];
  if (last?.kind !== "number") return false;
  if (next?.capital && monthAt(tokens, day.to + 2)) return true;
  const isCount =
    next && (next.kind === "word" ? !FUNCTION_WORDS.has(next.lower) || next.lower === "of" : next.lower === "%");
  return !isCount && !/^(on|in|by|since|of)$/.test(lowerAt(tokens, day.to - 3));
}

/** The "–18" of "16–18 March", the "to 29th" of "April 28th to 29th", or the "to 14" of "6 to 14 June". */
function lastDayAfter(tokens: readonly Token[], day: Part): Part | null {
  const join = lowerAt(tokens, day.to);
  const joins = /^[-–]$/.test(join)
    ? isJoined(tokens, day.to)
    : /^(to|through|until)$/.test(join) && (readOrdinal(tokens, day.to + 1) || endsDays(tokens, day));
  const last = joins ? dayAt(tokens, day.to + 1) : null;
  return last && last.value > day.value ? last : null;
}

function lasting(time: Time | null, first: Part, last: Part | null): Time | null {
  return time && last ? { ...time, extraDays: last.value - first.value } : time;
}

/** "29Mar22", "21Sep2023". */
function readCompactDate(tokens: readonly Token[], from: number, today: number): Time | null {
  const found = isJoined(tokens, from + 1) ? /^([a-z]{3})(\d\d|\d{4})$/.exec(tokens[from + 1].lower) : null;
  const month = found && MONTHS.get(found[1]);
  if (!month) return null;
  const pattern = `DDMMM${"Y".repeat(found[2].length)}`;
  return dayTime({ from, to: from + 2 }, [fullYear(found[2]), month, Number(tokens[from].lower)], pattern, today);
}

/** "2024 Aug", "2018 March 18", "2019-Aug-01". */
function readYearFirst(tokens: readonly Token[], from: number, today: number): Time | null {
  const year = yearAt(tokens, from);
  if (!year) return null;
  const divider = /^[-/,]$/.exec(lowerAt(tokens, year.to))?.[0] ?? "";
  const at = year.to + divider.length;
  const month = monthAt(tokens, at);
  if (!month || !tokens[at].capital) return null;
  const day = dayAt(tokens, month.to + Number(divider !== "," && lowerAt(tokens, month.to) === divider));
  if (yearAfter(tokens, (day ?? month).to)) return null;
  const name = monthPattern(tokens[at], month.value);
  if (day && !isCountAfterMonth(tokens, from, day))
    return dayTime(
      { from, to: day.to },
      [year.value, month.value, day.value],
      ["YYYY", name, "D"].join(divider.replace(",", "") || " "),
      today,
    );
  // In "In 2025, March was our best month", the year frames the whole sentence.
  return divider === "," ? null : monthTime({ from, to: at + 1 }, year.value, month.value, `YYYY ${name}`);
}

/** In "in May 30 clients joined", the number is not a day. */
function isCountAfterMonth(tokens: readonly Token[], from: number, day: Part): boolean {
  const next = tokens[day.to];
  return next?.lower === "%" || (next?.kind === "word" && (!next.spaced || lowerAt(tokens, from - 1) === "in"));
}

/** "18th December", "fourth of July, 1995". */
function readDayThenMonth(tokens: readonly Token[], from: number, today: number): Time | null {
  const day = dayAt(tokens, from);
  if (!day) return null;
  const last = lastDayAfter(tokens, day);
  let at = (last ?? day).to;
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
  const run = { from, to: year?.to ?? at + 1 };
  return lasting(dayTime(run, [year?.value, month.value, day.value], pattern, today), day, last);
}

/** "March 16, 2027", "Feb 23". */
function readMonthThenDay(tokens: readonly Token[], from: number, month: Part, today: number): Time | null {
  const at = lowerAt(tokens, month.to) === "the" ? month.to + 1 : pastHyphen(tokens, month.to);
  const day = dayAt(tokens, at);
  const isVerb = tokens[from].text === "may" && !BEFORE_A_MONTH.has(lowerAt(tokens, from - 1));
  // "June the first month to beat it".
  const ranksANoun =
    day && tokens[at].kind === "word" && /^(month|quarter|week|year|time)$/.test(lowerAt(tokens, day.to));
  if (!day || isVerb || ranksANoun || isCountAfterMonth(tokens, from, day)) return null;
  const last = lastDayAfter(tokens, day);
  const year = yearAfter(tokens, (last ?? day).to);
  const pattern = `${monthPattern(tokens[from], month.value)} ${dayPattern(tokens, at)}${year ? ", YYYY" : ""}`;
  const run = { from, to: (year ?? last ?? day).to };
  return lasting(dayTime(run, [year?.value, month.value, day.value], pattern, today), day, last);
}

function standsForMonth(tokens: readonly Token[], at: number): boolean {
  const { lower, capital, possessive } = tokens[at];
  const framed = BEFORE_A_MONTH.has(lowerAt(tokens, at - 1));
  // An annual percentage rate.
  if (tokens[at].text === "APR") return false;
  if (!capital) return framed && !/^(may|mar|march)$/.test(lower);
  if (framed || possessive || !DOUBTFUL_MONTHS.has(lower)) return true;
  const next = tokens[at + 1];
  return (
    !(next?.capital && next.text !== next.text.toUpperCase()) &&
    !(lower === "may" && AFTER_MAY_THE_VERB.has(next?.lower))
  );
}

/** The months that a bare name may mean, the likeliest first. */
function monthsNamed(month: number, before: string, today: number): Period[] {
  const now = partsOf(today);
  const recent = monthsFrom(now.year - Number(month > now.month), month, 1, "month");
  const [earlier, later] = [shiftPeriod(recent, -12), shiftPeriod(recent, 12)];
  if (before === "next") return [later];
  if (before !== "last") return [recent, earlier, later];
  return now.month === month ? [earlier] : [recent, earlier];
}

/** "February 2027", "October". */
function readMonth(tokens: readonly Token[], from: number, month: Part, today: number): Time | null {
  const pattern = monthPattern(tokens[from], month.value);
  const year = yearAfter(tokens, month.to);
  if (year) return monthTime({ from, to: year.to }, year.value, month.value, `${pattern} YYYY`);
  if (!standsForMonth(tokens, from)) return null;
  const yearFrom = month.to + Number(lowerAt(tokens, month.to) === "of");
  const offset = yearOffsetAt(tokens, yearFrom);
  if (offset !== null)
    return monthTime({ from, to: yearFrom + 2 }, partsOf(today).year + offset, month.value, `${pattern} YYYY`);
  const before = lowerAt(tokens, from - 1);
  const periods = monthsNamed(month.value, before, today);
  return { kind: "named", from, to: from + 1, periods, yearless: true, ambiguous: before === "last", pattern };
}

function readOneDate(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  const { today } = rules;
  const month = monthAt(tokens, from);
  if (month) return readMonthThenDay(tokens, from, month, today) ?? readMonth(tokens, from, month, today);
  if (tokens[from].kind !== "number") return readDayThenMonth(tokens, from, today);
  return (
    readNumericDate(tokens, from, rules) ??
    readCompactDate(tokens, from, today) ??
    readYearFirst(tokens, from, today) ??
    readDayThenMonth(tokens, from, today)
  );
}

/** In "December to February 2015", the start takes its year from the end. */
function withYearOfEnd(tokens: readonly Token[], start: Time, rules: ReadingRules): Time {
  const join = lowerAt(tokens, start.to);
  const joins = join === "and" ? lowerAt(tokens, start.from - 1) === "between" : DATE_JOINS.has(join);
  const isRange = joins && start.to + 1 < tokens.length;
  const end = isRange ? readOneDate(tokens, start.to + 1, rules) : null;
  const [period] = start.periods;
  if (!end || end.yearless || end.periods[0].grain !== period.grain) return start;
  const [{ first }] = end.periods;
  const sameYear = shiftPeriod(period, 12 * (partsOf(first).year - partsOf(period.first).year));
  return { ...start, periods: [sameYear.first < first ? sameYear : shiftPeriod(sameYear, -12)], yearless: false };
}

/** "As of May 31" is the last one, though the next is nearer. */
function lookingBack(tokens: readonly Token[], date: Time, today: number): Time {
  const [{ grain, first }] = date.periods;
  return date.yearless &&
    grain === "day" &&
    first > today &&
    (BEFORE_A_PAST_DAY.before(tokens, date.from) || hasWord(tokens, AFTER_A_PAST_DAY, date.to, date.to + 5))
    ? { ...date, periods: date.periods.toReversed() }
    : date;
}

/** Reads a day or a month, written in digits or with the month's name. */
export function readNamedDate(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  const date = readOneDate(tokens, from, rules);
  return date?.yearless ? lookingBack(tokens, withYearOfEnd(tokens, date, rules), rules.today) : date;
}
