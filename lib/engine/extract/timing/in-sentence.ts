import { hasWord, lowerAt, type Run } from "../../text/token";
import type { Time } from "../../values/time";
import { MEASURING_VERBS, TIME_DIVIDERS } from "../../vocabulary/cues";
import { isPastVerb } from "../../words/stem";
import type { Reading, SentenceReader } from "../reading";
import type { Stretch } from "../stretch";
import { namesPeriod, saysRespectively, timesBetween } from "./time-words";

/** The most tokens before a time that opens its sentence, trails a figure's clause, or goes on a list. */
const MOST_BEFORE = { opening: 3, trailing: 5, listed: 2 };

/** "We launched in 2023 and now have 86": the time belongs to another verb. */
function isCutOff({ tokens, times }: Reading, time: Time, anchor: Run): boolean {
  const comesFirst = time.from < anchor.from;
  const from = comesFirst ? time.to : anchor.to;
  const to = comesFirst ? anchor.from : time.from;
  if (time.kind === "past" || hasWord(tokens, MEASURING_VERBS, from, to)) return false;
  for (let at = from; at < to; at++) {
    const { lower } = tokens[at];
    // "From a garage in 2019 to 40 stores".
    const leavesStart = lower === "to" && at === from && comesFirst && tokens[0].lower === "from";
    if (!leavesStart && !(TIME_DIVIDERS.has(lower) && at < to - 1)) continue;
    const joinsTimes = times.some((other) => other.kind === "named" && other.from === at + 1);
    if (!joinsTimes) return true;
  }
  return false;
}

/** The times in a figure's own words. */
export function ownTimes(reading: Reading, { from, to, anchor }: Stretch): Time[] {
  return timesBetween(reading, from, to).filter((time) => !isCutOff(reading, time, anchor));
}

/** Its clause holds no subject and no past verb. */
function standsAlone({ clauses, terms, tokens }: Reading, time: Time): boolean {
  return !terms.some(
    (term, i) => term && clauses[i] === clauses[time.from] && (!term.minor || isPastVerb(tokens[i].lower)),
  );
}

/** "In Q3, …", "Q3 revenue: …", but not a dateline. */
function framesFromBefore(reading: Reading, time: Time, stretch: Stretch): boolean {
  const { tokens } = reading;
  const next = lowerAt(tokens, time.to);
  if ((next === "–" || next === "—") && time.periods[0]?.grain === "day") return false;
  if (lowerAt(tokens, stretch.from) === ":") return true;
  if (time.from <= MOST_BEFORE.opening && !isPastVerb(tokens[0].lower)) return true;
  return standsAlone(reading, time) && (tokens[0].lower !== "when" || hasWord(tokens, MEASURING_VERBS, 0, time.from));
}

/** "… (Q3)", "…, as of June." */
function framesFromAfter(reading: Reading, time: Time, { to, tailTo }: Stretch): boolean {
  const { tokens } = reading;
  const isOwnTail = tailTo === tokens.length || lowerAt(tokens, to) === "(";
  return isOwnTail && time.from - to <= MOST_BEFORE.trailing && standsAlone(reading, time);
}

/** The times in the clauses around a figure that date it: those before it first, and the nearest first. */
export function framingTimes(reading: Reading, stretch: Stretch): Time[] {
  if (!reading.times.length) return [];
  const lead = timesBetween(reading, stretch.leadFrom, stretch.from).filter((time) =>
    framesFromBefore(reading, time, stretch),
  );
  const tail = timesBetween(reading, stretch.to, stretch.tailTo).filter((time) =>
    framesFromAfter(reading, time, stretch),
  );
  return [...lead.reverse(), ...tail];
}

/** The times follow one another, all before the figures or all after them. */
function areListedApart(times: readonly Time[], figures: readonly Run[]): boolean {
  const isList =
    times.length > 1 && times.every((time, i) => i === 0 || time.from - times[i - 1].to <= MOST_BEFORE.listed);
  return isList && (times.at(-1)!.to <= figures[0].from || times[0].from >= figures.at(-1)!.to);
}

/** "…was 93.8%, 95.7% and 94.6%, respectively" pairs each figure with a time, in order. */
export function respectiveTime(reading: Reading, index: number, reader: SentenceReader): Time | null {
  const { tokens, figures, sentence } = reading;
  if (figures.length < 2) return null;
  const own = reading.times.filter(namesPeriod);
  if (own.length) return own.length === figures.length && areListedApart(own, figures) ? own[index] : null;
  if (!sentence.previous || !saysRespectively(tokens)) return null;
  const earlier = reader.read(sentence.previous).times.filter(({ kind }) => kind === "named");
  return earlier.length === figures.length ? earlier[index] : null;
}
