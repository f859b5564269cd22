import { hasWord, lowerAt, oncePerSentence, type Token } from "../../text/token";
import type { Time } from "../../values/time";
import { COMPARISON_FILLERS, FOUNDING_VERBS, TIME_FILLERS } from "../../vocabulary/cues";
import { wordSet } from "../../vocabulary/word-table";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";

const SINCE = wordSet("since");
const MOST_FILLERS = 5;
/** How many tokens before a time its word may stand. "Since we opened in 2019" needs the most. */
const REACH = { since: 2, sinceClause: 7, founding: 5 };
/** In tokens: a time after the figure wins a near tie, and a vague time loses to any other. */
const HANDICAP = { before: 2, vague: 100 };

function isFiller(tokens: readonly Token[], at: number): boolean {
  const word = lowerAt(tokens, at);
  if (!COMPARISON_FILLERS.has(word)) return TIME_FILLERS.has(word);
  const before = lowerAt(tokens, at - 1);
  return before === "compared" || before === "than";
}

/** The word that introduces a time: "since" in "since the end of June". */
export function wordBeforeTime(tokens: readonly Token[], time: Time): string {
  let at = time.from - 1;
  while (at >= time.from - MOST_FILLERS && isFiller(tokens, at)) at--;
  return lowerAt(tokens, at);
}

export const saysRespectively = oncePerSentence((tokens) => tokens.some(({ lower }) => lower === "respectively"));

export const namesPeriod = (time: Time): boolean => time.periods.length > 0 && time.kind !== "now";

/** It names a period, or counts back from one. */
export const isDefinite = (time: Time): boolean => namesPeriod(time) || time.kind === "earlier";

export const countsBack = (time: Time | null): boolean => time?.kind === "earlier" || time?.kind === "ago";

/** "Since 2019", "year over year" and "founded in 2020" do not say when a figure held. */
export function datesFigures(tokens: readonly Token[], time: Time): boolean {
  const sinceReach = lowerAt(tokens, time.from - 1) === "in" ? REACH.sinceClause : REACH.since;
  return (
    !time.compares &&
    wordBeforeTime(tokens, time) !== "since" &&
    !hasWord(tokens, SINCE, time.from - sinceReach, time.from) &&
    !hasWord(tokens, FOUNDING_VERBS, time.from - REACH.founding, time.from)
  );
}

export function timesBetween({ times }: Reading, from: number, to: number): Time[] {
  return times.filter((time) => time.from >= from && time.from < to);
}

function remoteness(time: Time, { anchor }: Stretch): number {
  const distance = time.from >= anchor.to ? time.from - anchor.to : anchor.from - time.to + HANDICAP.before;
  return isDefinite(time) ? distance : distance + HANDICAP.vague;
}

export function nearest(times: readonly Time[], stretch: Stretch): Time | null {
  let best: Time | null = null;
  for (const time of times) if (!best || remoteness(time, stretch) < remoteness(best, stretch)) best = time;
  return best;
}
