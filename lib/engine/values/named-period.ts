import { isJoined, lowerAt, pastHyphen, type Token } from "../text/token";
import { BEFORE_A_COUNT, BEFORE_A_YEAR, FISCAL, NOT_PLURALS, SEASONS } from "../vocabulary/dates";
import { CARDINALS, SCALE_SUFFIXES, SCALE_WORDS } from "../vocabulary/numbers";
import { UNIT_SPELLINGS } from "../vocabulary/units";
import type { ReadingRules } from "./amount";
import { fiscalPart, monthsFrom, partsOf, periodAround, shiftPeriod, type Grain, type Period } from "./calendar";
import { readCurrencyAfter } from "./currency";
import { fullYear, yearAt, yearOffsetAt } from "./date-parts";
import { readOrdinal, type Part } from "./numeral";
import type { Time } from "./time";

const PART_LENGTHS = new Map([
  ["quarters", 3],
  ["months", 1],
]);

export const PERIOD_OPENERS = [...FISCAL.firstWords(), ...SEASONS.keys()];

/** Takes in the second half of "2025/26" or "2025–2026", which is the year in which it ends. */
function withFollowingYear(tokens: readonly Token[], year: Part): Part {
  const joined =
    /^[-–/]$/.test(lowerAt(tokens, year.to)) &&
    isJoined(tokens, year.to) &&
    /^(\d\d|\d{4})$/.test(lowerAt(tokens, year.to + 1));
  return joined && fullYear(tokens[year.to + 1].lower) === year.value + 1
    ? { value: year.value + 1, to: year.to + 2 }
    : year;
}

/** "FY26", "FY 2025/26", "fiscal 2026". */
function fiscalYearAt(tokens: readonly Token[], at: number): Part | null {
  if (lowerAt(tokens, at)[0] !== "f") return null;
  const short = /^fy(\d\d|\d{4})$/.exec(tokens[at].lower);
  if (short) return withFollowingYear(tokens, { value: fullYear(short[1]), to: at + 1 });
  const word = FISCAL.at(tokens, at);
  if (!word) return null;
  const year = /^\d\d$/.test(lowerAt(tokens, word.to))
    ? { value: fullYear(tokens[word.to].lower), to: word.to + 1 }
    : yearAt(tokens, word.to);
  return year && withFollowingYear(tokens, year);
}

interface PartOfYear {
  grain: Grain;
  ordinal: number;
  to: number;
  year?: number;
}

/** "Q3", "3Q25", "H1", "1H", "Quarter 3". */
function shortPartAt(tokens: readonly Token[], at: number): PartOfYear | null {
  const word = lowerAt(tokens, at);
  const part = (code: string, to: number): PartOfYear | null => {
    const [, quarter, half, year] = /^(?:q([1-4])|h([12]))(?:fy)?(\d\d|\d{4})?$/.exec(code) ?? [];
    if (!quarter && !half) return null;
    return {
      grain: quarter ? "quarter" : "half",
      ordinal: Number(quarter ?? half),
      to,
      year: year ? fullYear(year) : undefined,
    };
  };
  // "Last quarter 3 clients left" names no quarter.
  if (word === "quarter")
    return tokens[at].capital && !tokens[at - 1]?.capital ? part(`q${lowerAt(tokens, at + 1)}`, at + 2) : null;
  if (word[0] === "q" || word[0] === "h") return part(word, at + 1);
  // A small "h" is an hour.
  const code =
    word.length === 1 && isJoined(tokens, at + 1) && /^[QqH]/.test(tokens[at + 1].text) ? tokens[at + 1].lower : null;
  return code ? part(code[0] + word + code.slice(1), at + 2) : null;
}

/** "Q3", "third quarter", "first half". */
function partAt(tokens: readonly Token[], at: number): PartOfYear | null {
  const short = shortPartAt(tokens, at);
  if (short) return short;
  const ordinal = readOrdinal(tokens, at);
  if (!ordinal) return null;
  const noun = pastHyphen(tokens, ordinal.to) + Number(lowerAt(tokens, ordinal.to) === "fiscal");
  const grain = lowerAt(tokens, noun);
  if (grain === "month" && ordinal.value <= 12 && lowerAt(tokens, noun + 1) === "of" && yearAt(tokens, noun + 2))
    return { grain, ordinal: ordinal.value, to: noun + 1 };
  if ((grain === "quarter" && ordinal.value <= 4) || (grain === "half" && ordinal.value <= 2))
    return { grain, ordinal: ordinal.value, to: noun + 1 };
  // "…in the third quarter, down from 0.6% in the second."
  const elided =
    ordinal.value <= 4 &&
    tokens[noun]?.kind !== "word" &&
    lowerAt(tokens, at - 1) === "the" &&
    tokens.some(({ lower }) => lower === "quarter");
  return elided ? { grain: "quarter", ordinal: ordinal.value, to: ordinal.to } : null;
}

/** "last year", as the fiscal year that it names. */
function relativeYearAt(tokens: readonly Token[], at: number, { today, fiscalStartMonth }: ReadingRules): Part | null {
  const offset = yearOffsetAt(tokens, at);
  if (offset === null) return null;
  return { value: partsOf(periodAround(today, "year", fiscalStartMonth).last).year + offset, to: at + 2 };
}

/** The year of "2026 Q3", "26Q3" or "next year's first quarter". */
function yearBeforePart(tokens: readonly Token[], at: number, rules: ReadingRules): Part | null {
  if (tokens[at + 1]?.possessive) return relativeYearAt(tokens, at, rules) ?? yearAt(tokens, at);
  const isShort = isJoined(tokens, at + 1) && /^Q\d$/.test(tokens[at + 1].text) && /^\d\d$/.test(tokens[at].lower);
  return isShort ? { value: fullYear(tokens[at].lower), to: at + 1 } : (fiscalYearAt(tokens, at) ?? yearAt(tokens, at));
}

function yearAfterPart(tokens: readonly Token[], after: number, rules: ReadingRules): Part | null {
  const at = after + Number(/^(of|-|\/|,)$/.test(lowerAt(tokens, after)));
  return relativeYearAt(tokens, at, rules) ?? fiscalYearAt(tokens, at) ?? yearAt(tokens, at);
}

function readPartOfYear(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  const leading = yearBeforePart(tokens, from, rules);
  const part = partAt(tokens, leading ? pastHyphen(tokens, leading.to) : from);
  if (!part) return null;
  const trailing = leading || part.year ? null : yearAfterPart(tokens, part.to, rules);
  const year = part.year ?? (leading ?? trailing)?.value;
  const to = (trailing ?? part).to;
  const inYear = (value: number): Period => fiscalPart(value, part.grain, part.ordinal, rules.fiscalStartMonth);
  if (year) return { kind: "named", from, to, periods: [inYear(year)] };
  const now = partsOf(rules.today).year;
  const recent = [now + 1, now, now - 1].map(inYear).find((period) => period.first <= rules.today)!;
  return {
    kind: "named",
    from,
    to,
    periods: [recent, shiftPeriod(recent, -12), shiftPeriod(recent, 12)],
    yearless: true,
  };
}

/** "the first three quarters", "the first nine months of 2026". */
function readOpeningOfYear(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  if (tokens[from].lower !== "first" || lowerAt(tokens, from - 1) !== "the") return null;
  const count = CARDINALS.get(lowerAt(tokens, from + 1)) ?? Number(lowerAt(tokens, from + 1));
  const months = count * (PART_LENGTHS.get(lowerAt(tokens, from + 2)) ?? NaN);
  if (!(months >= 1 && months <= 12)) return null;
  const year = yearAfterPart(tokens, from + 3, rules);
  const whole = year
    ? fiscalPart(year.value, "year", 1, rules.fiscalStartMonth)
    : periodAround(rules.today, "year", rules.fiscalStartMonth);
  const start = partsOf(whole.first);
  return {
    kind: "relative",
    from,
    to: year?.to ?? from + 3,
    periods: [monthsFrom(start.year, start.month, months, "span")],
  };
}

function looksLikeCount(tokens: readonly Token[], from: number, rules: ReadingRules): boolean {
  const [before, next] = [tokens[from - 1], tokens[from + 1]];
  if (!next) return false;
  const isScaled = SCALE_WORDS.has(next.lower) || (!next.spaced && SCALE_SUFFIXES.has(next.lower));
  if (isScaled || /^[%+]$/.test(next.lower) || readCurrencyAfter(tokens, from + 1, rules.currency)) return true;
  // "An 1800-square-foot home".
  if (pastHyphen(tokens, from + 1) > from + 1 && UNIT_SPELLINGS.at(tokens, from + 2)) return true;
  if (next.kind !== "word" || next.capital) return false;
  if (BEFORE_A_COUNT.has(before?.lower) || (UNIT_SPELLINGS.at(tokens, from + 1) && next.lower !== "year")) return true;
  if (!/[^s']s$|^people$|^staff$/.test(next.lower) || NOT_PLURALS.has(next.lower)) return false;
  const isFarOff = Math.abs(Number(tokens[from].lower) - partsOf(rules.today).year) > 12;
  if (isFarOff) return before?.lower !== "in" && before?.lower !== "since";
  return before?.kind === "word" && !BEFORE_A_YEAR.has(before.lower) && !before.capital && !before.possessive;
}

function readYear(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  const { fiscalStartMonth } = rules;
  const fiscal = fiscalYearAt(tokens, from);
  if (fiscal)
    return { kind: "named", from, to: fiscal.to, periods: [fiscalPart(fiscal.value, "year", 1, fiscalStartMonth)] };
  const year = yearAt(tokens, from);
  if (!year || looksLikeCount(tokens, from, rules)) return null;
  const split = withFollowingYear(tokens, year);
  // "2025/26" with no fiscal year set is a school year or a season.
  if (split !== year)
    return {
      kind: "named",
      from,
      to: split.to,
      periods: [fiscalPart(split.value, "year", 1, fiscalStartMonth > 1 ? fiscalStartMonth : 8)],
    };
  if (lowerAt(tokens, year.to) === "s" && isJoined(tokens, year.to))
    return { kind: "relative", from, to: year.to + 1, periods: [monthsFrom(year.value, 1, 120, "span")] };
  const periods = [monthsFrom(year.value, 1, 12, "year")];
  if (fiscalStartMonth > 1) periods.push(fiscalPart(year.value, "year", 1, fiscalStartMonth));
  return { kind: "named", from, to: year.to, periods, pattern: "YYYY" };
}

function readSeason(tokens: readonly Token[], from: number): Time | null {
  const month = SEASONS.get(tokens[from].lower);
  const year = month ? yearAt(tokens, from + 1 + Number(lowerAt(tokens, from + 1) === "of")) : null;
  if (!month || !year) return null;
  // The seasons fall half a year apart in the two hemispheres.
  const periods = [month, ((month + 5) % 12) + 1].map((first) => monthsFrom(year.value, first, 4, "span"));
  return {
    kind: "named",
    from,
    to: year.to,
    periods: month === 12 ? [...periods, shiftPeriod(periods[0], -12)] : periods,
  };
}

/** Reads a quarter, half, season, year or fiscal year. */
export function readNamedPeriod(tokens: readonly Token[], from: number, rules: ReadingRules): Time | null {
  return (
    readPartOfYear(tokens, from, rules) ??
    readOpeningOfYear(tokens, from, rules) ??
    readSeason(tokens, from) ??
    readYear(tokens, from, rules)
  );
}
