import { hasWord, lowerAt, type Token } from "../../text/token";
import type { Time } from "../../values/time";
import { CHOOSING, OLD_VALUE_CUES, PAST_TENSE, PRESENT_TENSE } from "../../vocabulary/cues";
import type { FigureClaim, Role, Timing } from "../claim";
import type { Reading, SentenceReader } from "../reading";
import type { Stretch } from "../stretch";
import { headerTimes, periodReferredTo, timeAround } from "./around-sentence";
import { changeTimes } from "./baseline";
import { framingTimes, ownTimes, respectiveTime } from "./in-sentence";
import { countsBack, datesFigures, isDefinite, nearest, timesBetween } from "./time-words";

export { saysRespectively, wordBeforeTime } from "./time-words";

/** "Up from 940", "940 → 1,200". */
function isOldValue({ tokens, figures }: Reading, index: number, { anchor }: Stretch): boolean {
  if (OLD_VALUE_CUES.before(tokens, anchor.from) && !CHOOSING.has(lowerAt(tokens, anchor.from - 2))) return true;
  const next = lowerAt(tokens, anchor.to);
  return (next === "to" || next === "→") && index + 1 < figures.length;
}

function followsPastTense(tokens: readonly Token[], { from, anchor }: Stretch): boolean {
  for (let at = anchor.from - 1; at >= from; at--) {
    if (PAST_TENSE.has(tokens[at].lower)) return true;
    if (PRESENT_TENSE.has(tokens[at].lower)) return false;
  }
  return false;
}

/** The time that the figure before passes on. An old value passes on the time that it is counted back from. */
function carriedTime({ timing, movement }: FigureClaim, role: Role): Time | null {
  const wasStart = timing.past && movement?.end === "from" && role !== "change";
  return countsBack(timing.time) || wasStart ? timing.anchor : timing.time;
}

/** A level with no times of its own shares those that open its sentence. */
function otherTimes(reading: Reading, stretch: Stretch, role: Role, previous: FigureClaim | undefined): Time[] {
  const near = timesBetween(reading, stretch.leadFrom, stretch.to).filter(isDefinite);
  if (near.length || role !== "level" || !previous || previous.movement) return near;
  return previous.timing.others.filter(({ from }) => from < reading.figures[0].from);
}

/** A time that opens the sentence holds for all its figures. */
function openingTime({ times, figures }: Reading, { time, loose }: Timing): Time | null {
  return time && !loose && time.from < figures[0].from && times.includes(time) ? time : null;
}

/** When a figure is said to hold. Its own stretch decides; failing that its cell, its sentence and its heading. */
export function timingOf(
  reading: Reading,
  index: number,
  stretch: Stretch,
  role: Role,
  previous: FigureClaim | undefined,
  reader: SentenceReader,
): Timing {
  const { tokens, times, sentence } = reading;
  const cells = headerTimes(sentence, reader);
  const { baseline, rest } =
    role === "change"
      ? changeTimes(reading, index, stretch, cells)
      : { baseline: null, rest: ownTimes(reading, stretch) };
  const holds = (time: Time): boolean => time !== baseline && datesFigures(tokens, time);
  const stated =
    respectiveTime(reading, index, reader) ??
    nearest(rest.filter(holds), stretch) ??
    cells.find((time) => time !== baseline && !time.compares) ??
    framingTimes(reading, stretch).find(holds);
  const context = (previous && carriedTime(previous, role)) ?? timeAround(sentence, reader);
  const anchor = context ?? times.find((time) => time.kind === "named" && holds(time)) ?? null;
  const others = otherTimes(reading, stretch, role, previous);
  const isOld = isOldValue(reading, index, stretch);
  const past = isOld || followsPastTense(tokens, stretch);
  const present = !past && hasWord(tokens, PRESENT_TENSE, stretch.from, stretch.to);
  const timing = (time: Time | null, loose: boolean): Timing => ({
    time,
    loose,
    anchor,
    baseline,
    past,
    present,
    others,
  });

  // In "over the past year it grew from 172", the year ends at the new value, and not at this one.
  if (isOld && (!stated || (stated.toDate && stated.from < stretch.anchor.from))) return timing(null, true);
  if (stated) return timing(stated, false);
  const referred = periodReferredTo(sentence, stretch, reader);
  if (referred) return timing(referred, false);
  const opening = previous && role !== "change" && !present ? openingTime(reading, previous.timing) : null;
  return opening ? timing(opening, false) : timing(context, true);
}
