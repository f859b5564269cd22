import { rateIn } from "../facts/key-words";
import { lowerAt, type Token } from "../text/token";
import { OVER_A_YEAR } from "../vocabulary/cues";
import { RATE_WORDS, type Rate } from "../vocabulary/units";
import type { Reading } from "./reading";
import type { Stretch } from "./stretch";

const LONGEST_ANSWER = 7;

/** "$40 a month", "monthly fee: $40". A time ends the search on either side. */
function rateBeside({ tokens, times }: Reading, { anchor, from, to, leadFrom }: Stretch): Rate | null {
  const nextTime = times.find((time) => time.from >= anchor.to)?.from ?? Infinity;
  const lastTime = times.findLast((time) => time.to <= anchor.from)?.to ?? 0;
  const start = lowerAt(tokens, from) === ":" ? leadFrom : from;
  return rateIn(tokens, anchor.to, Math.min(to, nextTime)) ?? rateIn(tokens, Math.max(lastTime, start), anchor.from);
}

function isOverAYear({ tokens, times }: Reading, { leadFrom, to }: Stretch, header: readonly Token[]): boolean {
  return OVER_A_YEAR.occursIn(header) || (!times.length && OVER_A_YEAR.occursIn(tokens, leadFrom, to));
}

/** "What does it cost a month? $40." */
function rateAskedFor({ tokens, sentence: { previous } }: Reading): Rate | null {
  return previous?.tokens.at(-1)?.lower === "?" && tokens.length <= LONGEST_ANSWER ? rateIn(previous.tokens) : null;
}

/** The rate that the figure is given at comes first; any other that its clause mentions follows. */
export function ratesOf(reading: Reading, stretch: Stretch, header: readonly Token[]): Rate[] {
  const rate =
    rateBeside(reading, stretch) ??
    rateIn(header) ??
    (isOverAYear(reading, stretch, header) ? "year" : rateAskedFor(reading));
  if (!rate) return [];
  const around = reading.tokens.slice(stretch.leadFrom, stretch.tailTo);
  return [rate, ...around.flatMap(({ lower }) => RATE_WORDS.get(lower) ?? [])];
}
