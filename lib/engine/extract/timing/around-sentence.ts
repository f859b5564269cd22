import type { Sentence } from "../../text/document";
import { hasWord, oncePerSentence } from "../../text/token";
import type { Time } from "../../values/time";
import { PAST_TENSE, PRESENT_TENSE } from "../../vocabulary/cues";
import { FOLLOWS_A_PERIOD, THE_PERIOD } from "../../vocabulary/dates";
import { isPastVerb } from "../../words/stem";
import type { SentenceReader } from "../reading";
import type { Stretch } from "../stretch";
import { datesFigures, namesPeriod } from "./time-words";

/** The most tokens in a sentence that only sets the time ("A year ago:"), and in one that needs no verb. */
const LONGEST = { timeSetter: 5, fragment: 6 };

/** A single day dates an event, and not the figures near it. */
function onlyPeriodOf(place: Sentence | null, reader: SentenceReader): Time | null {
  if (!place) return null;
  const times = reader.read(place).times.filter((time) => namesPeriod(time) && datesFigures(place.tokens, time));
  if (times.length !== 1) return null;
  const [time] = times;
  const onlySetsTime = time.kind === "ago" && place.tokens.length <= LONGEST.timeSetter;
  return time.periods[0].grain !== "day" || onlySetsTime ? time : null;
}

/** Only a sentence that stays in the past stays in the time of the one before it. */
const staysInThePast = oncePerSentence((tokens) => {
  if (hasWord(tokens, PRESENT_TENSE)) return false;
  return tokens.length <= LONGEST.fragment || tokens.some(({ lower }) => isPastVerb(lower) || PAST_TENSE.has(lower));
});

function timeBefore({ previous, paragraph, tokens }: Sentence, reader: SentenceReader): Time | null {
  const time = paragraph === previous?.paragraph ? onlyPeriodOf(previous, reader) : null;
  return time && staysInThePast(tokens) ? time : null;
}

export function timeAround(sentence: Sentence, reader: SentenceReader): Time | null {
  return onlyPeriodOf(sentence.lead, reader) ?? timeBefore(sentence, reader) ?? onlyPeriodOf(sentence.heading, reader);
}

/** "For the quarter" means the quarter that the sentence before is about, which is the first that it names. */
export function periodReferredTo(sentence: Sentence, { from, to }: Stretch, reader: SentenceReader): Time | null {
  const { previous, paragraph, tokens } = sentence;
  if (previous?.paragraph !== paragraph) return null;
  const [reference] = THE_PERIOD.within(tokens, from, to);
  if (!reference || (tokens[reference.to]?.kind === "word" && !FOLLOWS_A_PERIOD.has(tokens[reference.to].lower)))
    return null;
  const isMeant = (time: Time): boolean =>
    namesPeriod(time) && time.periods[0].grain === reference.meaning && datesFigures(previous.tokens, time);
  return reader.read(previous).times.find(isMeant) ?? null;
}

/** The times in a table cell's column and row headers. */
export function headerTimes({ paragraph, column, row }: Sentence, reader: SentenceReader): Time[] {
  return paragraph.kind === "row" ? [column, ...row].flatMap((cell) => (cell ? reader.read(cell).times : [])) : [];
}
