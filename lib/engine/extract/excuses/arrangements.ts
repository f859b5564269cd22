import { hasWord, lowerAt, oncePerSentence } from "../../text/token";
import {
  A_WEEK,
  ASKS_FOR_TIME,
  BEFORE_AN_HOUR,
  HOURS_WORDS,
  INVITING_WORDS,
  MEASURED_WORDS,
  MEETING_WORDS,
  WORKING_PATTERNS,
} from "../../vocabulary/excuses";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import { CARDINALS } from "../../vocabulary/numbers";
import { UNITS } from "../../vocabulary/units";
import type { Excuse } from "./excuse";

const LONGEST_MEETING = 3 * UNITS.hour.size;
const LIKE_AN_HOUR = /^([a-z]+|\d\d?(\.(00|15|30|45))?)$/;

const speaksOfHours = oncePerSentence((tokens) => hasWord(tokens, HOURS_WORDS));

/** "A 20-minute call", "Do you have 15 minutes?" */
export const isMeetingLength: Excuse = ({ tokens, sentence }, { unit, value, from, to, outer }) => {
  if (unit?.dimension !== "time" || value * unit.size > LONGEST_MEETING || hasWord(tokens, MEASURED_WORDS))
    return false;
  const asked = sentence.previous?.tokens ?? [];
  const followsInvitation = asked.at(-1)?.lower === "?" && INVITING_WORDS.has(asked[0].lower) && tokens.length < 10;
  return (
    followsInvitation ||
    hasWord(tokens, MEETING_WORDS, from - 4, to + 5) ||
    hasWord(tokens, WEEKDAYS) ||
    ASKS_FOR_TIME.before(tokens, outer.from) !== null ||
    ASKS_FOR_TIME.at(tokens, to) !== null ||
    (tokens.at(-1)?.lower === "?" && unit !== UNITS.second)
  );
};

/** "Hybrid, three days a week". */
export const isWorkingPattern: Excuse = ({ tokens, sentence }, { unit, value, to }) => {
  if (unit !== UNITS.day && unit !== UNITS.hour) return false;
  const isWeekly = unit === UNITS.day && value <= 5 && A_WEEK.at(tokens, to) !== null;
  return isWeekly
    ? !sentence.previous || hasWord(tokens, WORKING_PATTERNS)
    : tokens.some(({ lower }) => lower === "overlap");
};

/** "Quarter to", "half seven". */
function isPartOfHour(word: string, next: string): boolean {
  if (word !== "half" && word !== "quarter") return false;
  return next === "past" || next === "to" || (CARDINALS.get(next) ?? Infinity) <= 12;
}

/** "The podcast at 3", "half past seven", "Hours are 9 to 5.30": a time of day with nothing to mark it. */
export const isBareHour: Excuse = ({ tokens }, { kind, value, from, to }, { noun }) => {
  if (isPartOfHour(tokens[to - 1].lower, lowerAt(tokens, to))) return true;
  if (kind !== "count" || value >= 13 || !LIKE_AN_HOUR.test(tokens[from].lower)) return false;
  if (lowerAt(tokens, to) === "o'clock" || (lowerAt(tokens, to) === "past" && CARDINALS.has(lowerAt(tokens, to + 1))))
    return true;
  if (noun.from === noun.to && speaksOfHours(tokens)) return true;
  const isAlone = to === from + 1 && (tokens[to]?.kind !== "word" || noun.from === noun.to);
  const lead = BEFORE_AN_HOUR.before(tokens, from);
  // "We are at nine" is a count, and "at 9" seldom.
  return (
    isAlone &&
    lead !== null &&
    (lead.to - lead.from > 1 ||
      lowerAt(tokens, from - 1) === "half" ||
      (tokens[from].kind === "number" && tokens[to]?.kind !== "word"))
  );
};
