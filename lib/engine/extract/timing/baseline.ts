import { hasWord, lowerAt, type Token } from "../../text/token";
import type { Time } from "../../values/time";
import { BASELINE_WORDS, COMPARED_WITH } from "../../vocabulary/cues";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";
import { framingTimes } from "./in-sentence";
import { countsBack, namesPeriod, nearest, timesBetween, wordBeforeTime } from "./time-words";

/** In "up 12% from $4M in 2025", how many tokens after the second figure its time may start. */
const TIME_REACH = 5;

/** "A year ago", "on Q2", "than we had in 2023", "last year's". */
function isBaseline(tokens: readonly Token[], time: Time, { anchor }: Stretch): boolean {
  if (countsBack(time)) return true;
  if (!namesPeriod(time)) return false;
  const isWholeSpan = time.periods[0].grain === "span" && !time.toDate;
  if (!isWholeSpan && BASELINE_WORDS.has(wordBeforeTime(tokens, time))) return true;
  return (
    time.from >= anchor.to && (tokens[time.to - 1].possessive || hasWord(tokens, COMPARED_WITH, anchor.to, time.from))
  );
}

function baselineAmong(tokens: readonly Token[], times: readonly Time[], stretch: Stretch): Time | null {
  return nearest(
    times.filter((time) => isBaseline(tokens, time, stretch)),
    stretch,
  );
}

/** The times of the next figure, if the given word introduces it. */
function timesOfNext(reading: Reading, index: number, word: "from" | "to"): Time[] {
  const next = reading.figures.at(index + 1);
  if (!next || lowerAt(reading.tokens, next.outer.from - 1) !== word) return [];
  return timesBetween(reading, next.to, next.to + TIME_REACH);
}

/** What a change is measured against, and the times that are left to say when it ended. */
export function changeTimes(
  reading: Reading,
  index: number,
  stretch: Stretch,
  cells: readonly Time[],
): { baseline: Time | null; rest: Time[] } {
  const { tokens } = reading;
  const own = timesBetween(reading, stretch.from, stretch.to);
  const ownBaseline = baselineAmong(tokens, own, stretch);
  const end = timesOfNext(reading, index, "to");
  const baseline =
    ownBaseline ??
    baselineAmong(tokens, [...end, ...framingTimes(reading, stretch)], stretch) ??
    timesOfNext(reading, index, "from").at(0) ??
    cells.find(({ kind }) => kind === "earlier") ??
    null;
  return { baseline, rest: [...own.filter((time) => time !== ownBaseline), ...end] };
}
