import { lowerAt, type Token } from "../text/token";
import { GRAINS, LOOKS_AHEAD, LOOKS_BACK, SET_PHRASES, STEPS } from "../vocabulary/dates";
import { AFTER_A_LENGTH } from "../vocabulary/figure-words";
import { CARDINALS } from "../vocabulary/numbers";
import { UNIT_SPELLINGS, UNITS } from "../vocabulary/units";
import type { ReadingRules } from "./amount";
import { addMonths, MONTHS_IN, oneDay, periodAround, shiftPeriod } from "./calendar";
import { dayAt } from "./date-parts";
import { readNumeral } from "./numeral";
import type { Time } from "./time";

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
  // "At one point two million" is a number.
  if (lowerAt(tokens, to - 1) === "point" && CARDINALS.has(lowerAt(tokens, to))) return null;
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
  const mayEndInAgo =
    AFTER_A_LENGTH.has(lowerAt(tokens, from + 2)) || [4, 5].some((i) => lowerAt(tokens, from + i) === "ago");
  if (!framed && !mayEndInAgo) return null;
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
  if (
    next === "ago" ||
    (next === "back" && (lowerAt(tokens, from - 1) === "than" || (from === 0 && lowerAt(tokens, to + 1) === ",")))
  )
    return { kind: "ago", from, to: to + 1, periods: [oneDay(away(-1))], months };
  if (
    (next === "earlier" ||
      (next === "before" && tokens[to + 1]?.kind !== "word" && tokens[to + 1]?.kind !== "number")) &&
    months &&
    lowerAt(tokens, to + 1) !== "than"
  )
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
