import { lowerAt, type Token } from "../text/token";
import { UNIT_SPELLINGS, UNITS } from "../vocabulary/units";
import { PhraseTable, wordMap, wordSet } from "../vocabulary/word-table";
import type { ReadingRules } from "./amount";
import { addMonths, MONTHS_IN, oneDay, periodAround, shiftPeriod } from "./calendar";
import { dayAt } from "./named-date";
import { readNumeral } from "./numeral";
import type { Time } from "./time";

const SET_PHRASES = PhraseTable.of({
  now: "now, currently, right now, at present, these days, as of today, as of now, at the moment, current, presently",
  ever: `to date, so far, all time, since launch, since inception, since day one, since we started, since we began, since we opened,
    since we launched, since founding, since opening, cumulative, cumulatively`,
  past: `previously, used to, back then, at the time, formerly, originally, at one point, last measured, last surveyed, last count, last check,
    last checked, last counted, last survey`,
  yearToDate: `ytd, fytd, year to date, so far this year, this year so far, this year to date, the year so far, since the start of the year,
    since the beginning of the year, financial year to date, fiscal year to date, so far this financial year, so far this fiscal year`,
  yearOverYear: "yoy, y / y, year over year, year on year",
  quarterOverQuarter: "qoq, q / q, quarter over quarter, quarter on quarter",
  monthOverMonth: "m / m, month over month, month on month",
  periodOverPeriod: "sequentially",
  yearBefore: `a year before, the year before, previous year, prior year, year earlier, same period last year,
    same quarter last year, same month last year, same time last year, this time last year, same point last year, same period a year ago,
    same quarter a year ago, same month a year ago, previous financial year, previous fiscal year`,
  quarterBefore: "the quarter before, prior quarter, previous quarter, preceding quarter",
  monthBefore: "the month before, prior month, previous month",
  periodBefore: "previous period, prior period",
  today: "today, tonight",
  tomorrow: "tomorrow",
  yesterday: "yesterday",
  dayAfterTomorrow: "the day after tomorrow, day after tomorrow",
  dayBeforeYesterday: "the day before yesterday, day before yesterday",
  startOfYear: "start of the year, beginning of the year, started the year, began the year, start of this year",
});
const MONTHS_BACK: Record<string, number> = { yearBefore: 12, quarterBefore: 3, monthBefore: 1, periodBefore: 0 };
const MONTHS_OVER: Record<string, number> = {
  yearOverYear: 12,
  quarterOverQuarter: 3,
  monthOverMonth: 1,
  periodOverPeriod: 0,
};
const DAYS_AHEAD: Record<string, number> = {
  today: 0,
  tomorrow: 1,
  yesterday: -1,
  dayAfterTomorrow: 2,
  dayBeforeYesterday: -2,
};
const STEPS = wordMap({ "-1": "last", "0": "this current", "1": "next" });
const GRAINS = wordMap({ week: "week", month: "month", quarter: "quarter", year: "year fy" });
const LOOKS_BACK = wordSet("past last previous trailing preceding");
const LOOKS_AHEAD = wordSet("next coming following");
const AFTER_A_LENGTH = wordSet("ago earlier from");

export const RELATIVE_OPENERS = [
  ...SET_PHRASES.firstWords(),
  ...STEPS.keys(),
  ...LOOKS_BACK,
  ...LOOKS_AHEAD,
  "mom",
  "few",
  "several",
];

function readSetPhrase(tokens: readonly Token[], from: number, { today, fiscalStartMonth }: ReadingRules): Time | null {
  const found =
    SET_PHRASES.at(tokens, from) ?? (tokens[from].text === "MoM" ? { meaning: "monthOverMonth", to: from + 1 } : null);
  if (!found) return null;
  const { meaning, to } = found;
  if (meaning in MONTHS_OVER)
    return { kind: "earlier", from, to, periods: [], months: MONTHS_OVER[meaning], compares: true };
  if (meaning in MONTHS_BACK) return { kind: "earlier", from, to, periods: [], months: MONTHS_BACK[meaning] };
  if (meaning in DAYS_AHEAD)
    return { kind: meaning === "today" ? "now" : "relative", from, to, periods: [oneDay(today + DAYS_AHEAD[meaning])] };
  if (meaning === "now" || meaning === "ever" || meaning === "past") return { kind: meaning, from, to, periods: [] };
  const years = [...new Set([1, fiscalStartMonth])].map((start) => periodAround(today, "year", start));
  if (meaning === "yearToDate") return { kind: "relative", from, to, periods: years, toDate: true };
  return { kind: "ago", from, to, periods: years.map(({ first }) => oneDay(first)) };
}

/** "last quarter", "this financial year". */
function readStep(tokens: readonly Token[], from: number, { today, fiscalStartMonth }: ReadingRules): Time | null {
  if (!STEPS.has(tokens[from].lower)) return null;
  const step = Number(STEPS.get(tokens[from].lower));
  const fiscal = /^(fiscal|financial)$/.test(lowerAt(tokens, from + 1));
  const to = from + 2 + Number(fiscal);
  const grain = GRAINS.get(lowerAt(tokens, to - 1));
  if (!grain) return null;
  if (grain === "week") {
    const monday = today - ((today + 3) % 7) + 7 * step;
    return { kind: "relative", from, to, periods: [{ first: monday, last: monday + 6, grain }] };
  }
  const starts = grain === "year" && !fiscal ? new Set([1, fiscalStartMonth]) : [fiscalStartMonth];
  const periods = [...starts].map((start) => shiftPeriod(periodAround(today, grain, start), step * MONTHS_IN[grain]!));
  return { kind: "relative", from, to, periods, toDate: step === 0 };
}

/** "five years", "a month", "few weeks", or the bare "year" of "the past year". */
function lengthAt(
  tokens: readonly Token[],
  at: number,
  rules: ReadingRules,
): { days: number; months: number; to: number } | null {
  const numeral = lowerAt(tokens, at + 1).startsWith("quarter") ? null : readNumeral(tokens, at, rules);
  const several = /^(few|several)$/.test(lowerAt(tokens, at));
  const noun = numeral?.to ?? at + Number(several || /^an?$/.test(lowerAt(tokens, at)));
  const unit = UNIT_SPELLINGS.at(tokens, noun);
  const size = lowerAt(tokens, noun).startsWith("quarter")
    ? 3 * UNITS.month.size
    : unit?.meaning.dimension === "time"
      ? unit.meaning.size
      : 0;
  const seconds = (numeral?.value ?? (several ? 3 : 1)) * size;
  if (!(seconds >= UNITS.day.size && seconds < 1000 * UNITS.year.size)) return null;
  const months = size >= UNITS.month.size ? Math.round(seconds / UNITS.month.size) : 0;
  return { days: Math.round(seconds / UNITS.day.size), months, to: unit?.to ?? noun + 1 };
}

/** "two years ago", "the past 12 months", "the next five years". */
function readLength(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  const word = tokens[from].lower;
  const framed = LOOKS_BACK.has(word) || LOOKS_AHEAD.has(word);
  if (
    !framed &&
    !AFTER_A_LENGTH.has(lowerAt(tokens, from + 2)) &&
    lowerAt(tokens, from + 4) !== "ago" &&
    lowerAt(tokens, from + 5) !== "ago"
  )
    return null;
  const length = lengthAt(tokens, from + Number(framed), rules);
  if (!length) return null;
  const { days, months, to } = length;
  const away = (sign: number): number => (months ? addMonths(rules.today, sign * months) : rules.today + sign * days);
  // "The next day" follows some event, and not today.
  if (LOOKS_AHEAD.has(word) && days === 1) return null;
  if (LOOKS_AHEAD.has(word))
    return { kind: "horizon", from, to, periods: [{ first: rules.today, last: away(1), grain: "span" }] };
  if (framed)
    return {
      kind: "relative",
      from,
      to,
      periods: [{ first: away(-1), last: rules.today, grain: "span" }],
      toDate: true,
      months,
    };
  const next = lowerAt(tokens, to);
  if (next === "ago") return { kind: "ago", from, to: to + 1, periods: [oneDay(away(-1))], months };
  if (next === "earlier" && months && lowerAt(tokens, to + 1) !== "than")
    return { kind: "earlier", from, to: to + 1, periods: [], months };
  return next === "from" && /^(now|today)$/.test(lowerAt(tokens, to + 1))
    ? { kind: "horizon", from, to: to + 2, periods: [oneDay(away(1))] }
    : null;
}

/** "the 20th of next month". */
function readDayOfStep(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  const day = lowerAt(tokens, from + 2) === "of" || lowerAt(tokens, from + 1) === "of" ? dayAt(tokens, from) : null;
  const step =
    day && day.to + 1 < tokens.length && !/^\d+$/.test(tokens[day.to - 1].lower)
      ? readStep(tokens, day.to + 1, rules)
      : null;
  const month = step?.periods[0];
  if (!day || !step || month?.grain !== "month" || month.first + day.value - 1 > month.last) return null;
  return { kind: "named", from, to: step.to, periods: [oneDay(month.first + day.value - 1)], pattern: "D MMMM" };
}

/** Reads a time that is counted from today, or from the period that the sentence is about. */
export function readRelativeTime(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  const step = readStep(tokens, from, rules);
  const set = readSetPhrase(tokens, from, rules);
  if (set && (!step || set.to >= step.to)) return set;
  if (step && !(lowerAt(tokens, from - 1) === "the" && tokens[from].lower === "last")) return step;
  const time = readDayOfStep(tokens, from, rules) ?? readLength(tokens, from, rules);
  // "The last quarter" is either the past three months or the quarter that has ended.
  return time && step ? { ...time, periods: [...time.periods, ...step.periods] } : time;
}
