import { isJoined, lowerAt, type Token } from "../../text/token";
import {
  BEFORE_AT_A_TIME,
  CLOCK_WORDS,
  OPENING_DAYS,
  OPENING_HOUR_JOINS,
  TIME_JOINS,
  WEEKDAYS,
} from "../../vocabulary/non-claims";
import { countsPlural, countsSomething, isMeasured, ONE_OR_TWO_DIGITS, type Reader } from "./reader";

const ON_THE_QUARTER = /^[012]?\d\.(00|15|30|45)$/;
const ON_THE_HALF = /^\d\d?\.[03]0$/;
const LAST_HOUR = 24;
const LATEST_CLOSING = 22;

export function isJoiningColon(tokens: readonly Token[], at: number): boolean {
  return lowerAt(tokens, at) === ":" && isJoined(tokens, at + 1);
}

/** "a.m", "p.m". */
function isDottedHalfOfDay(tokens: readonly Token[], at: number): boolean {
  return /^[ap]$/.test(lowerAt(tokens, at)) && lowerAt(tokens, at + 1) === "." && lowerAt(tokens, at + 2) === "m";
}

/** "9am", "9:30", "9:30:15", "9 p.m.". */
const timeOfDay: Reader = (tokens, at) => {
  if (!/^\d\d?(\.\d\d)?$/.test(lowerAt(tokens, at)) || Number(tokens[at].lower) > LAST_HOUR) return 0;
  const hasMinutes = isJoiningColon(tokens, at + 1) && /^\d\d$/.test(tokens[at + 2].lower);
  const to = at + (hasMinutes ? 3 : 1);
  const isAdjective = lowerAt(tokens, to) === "sharp" && countsPlural(tokens, to);
  if (CLOCK_WORDS.has(lowerAt(tokens, to)) && !isAdjective) return to + 1;
  if (isDottedHalfOfDay(tokens, to)) return to + 3;
  if (!hasMinutes) return 0;
  return isJoiningColon(tokens, to) ? to + 2 : to;
};

/** A place in a recording, "41:10", or a time that lost a zero, "8:0". "60:40" is a split. */
function isTimestamp(tokens: readonly Token[], at: number): boolean {
  if (!isJoined(tokens, at + 1) || !isJoiningColon(tokens, at + 1)) return false;
  const before = tokens[at].lower;
  const after = tokens[at + 2].lower;
  if (!ONE_OR_TWO_DIGITS.test(before)) return false;
  if (after === "0") return true;
  return Number(before) > LAST_HOUR && /^[0-5]\d$/.test(after) && Number(before) + Number(after) !== 100;
}

/** "Tuesday at 3", "at 3 on Tuesday", "at 9.30". */
function isAppointment(tokens: readonly Token[], at: number): boolean {
  if (lowerAt(tokens, at - 1) !== "at" || countsPlural(tokens, at)) return false;
  const earlier = lowerAt(tokens, at - 2);
  const isOnADay = WEEKDAYS.has(earlier) || WEEKDAYS.has(lowerAt(tokens, at + 2));
  return isOnADay || BEFORE_AT_A_TIME.has(earlier) || ON_THE_HALF.test(tokens[at].lower);
}

export const clockTime: Reader = (tokens, at) => {
  if (tokens[at].kind !== "number") return 0;
  if (isTimestamp(tokens, at)) return at + 3;
  const plain = timeOfDay(tokens, at);
  const mayBeHour = Number(tokens[at].lower) <= LAST_HOUR;
  if (plain || !mayBeHour || isMeasured(tokens, at)) return plain;
  if (TIME_JOINS.has(lowerAt(tokens, at + 1))) {
    // "9 to 11am", then "9.15–10.45".
    if (timeOfDay(tokens, at + 2)) return at + 1;
    const areQuarters = ON_THE_QUARTER.test(tokens[at].lower) && ON_THE_QUARTER.test(lowerAt(tokens, at + 2));
    if (areQuarters && !isMeasured(tokens, at + 2)) return at + 3;
  }
  return isAppointment(tokens, at) ? at + 1 : 0;
};

function isOpeningHour(token: Token | undefined): boolean {
  return token?.kind === "number" && ONE_OR_TWO_DIGITS.test(token.lower) && Number(token.lower) <= LATEST_CLOSING;
}

function isOpeningDay({ lower }: Token): boolean {
  return WEEKDAYS.has(lower.replace(/s$/, "")) || OPENING_DAYS.has(lower);
}

/** "Weekdays from 8 to 6". */
export const openingHours: Reader = (tokens, at) => {
  const spansHours =
    isOpeningHour(tokens[at]) && OPENING_HOUR_JOINS.has(lowerAt(tokens, at + 1)) && isOpeningHour(tokens[at + 2]);
  // "The Herons (12-14) won on Friday" has a day too, but further off.
  if (
    !spansHours ||
    !tokens.slice(Math.max(0, at - 3), at + 5).some(isOpeningDay) ||
    lowerAt(tokens, at - 1) === "(" ||
    lowerAt(tokens, at + 3) === "on"
  )
    return 0;
  return isMeasured(tokens, at + 2) || countsSomething(tokens, at + 2) ? 0 : at + 3;
};
