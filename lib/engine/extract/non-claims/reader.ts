import { isJoined, lowerAt, pastHyphen, type Token } from "../../text/token";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { UNMARKED_PLURALS, VERBS_IN_S } from "../../vocabulary/non-claims";
import { SCALE_SUFFIXES, SCALE_WORDS } from "../../vocabulary/numbers";
import { UNIT_SPELLINGS } from "../../vocabulary/units";

/** Each reader gives the index after the digits that it explains, or 0. */
export type Reader = (tokens: readonly Token[], at: number) => number;

export const ONE_OR_TWO_DIGITS = /^\d\d?$/;
const FARTHEST_PLURAL = 3;

/** A unit, a scale or a percent sign follows the number. */
export function isMeasured(tokens: readonly Token[], at: number): boolean {
  const after = pastHyphen(tokens, at + 1);
  const next = lowerAt(tokens, after);
  if (next === "%" || next === "percent" || next === "+" || SCALE_WORDS.has(next)) return true;
  return (isJoined(tokens, at + 1) && SCALE_SUFFIXES.has(next)) || UNIT_SPELLINGS.at(tokens, after) !== null;
}

/** A plural follows at once: "300 customers". */
export function countsPlural(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1];
  if (next?.kind !== "word" || next.capital) return false;
  return UNMARKED_PLURALS.has(next.lower) || (/[^su]s$/.test(next.lower) && !VERBS_IN_S.has(next.lower));
}

/** A plural follows, perhaps after adjectives: "300 new paying customers". */
export function countsSomething(tokens: readonly Token[], at: number): boolean {
  for (let i = at + 1; i <= at + FARTHEST_PLURAL && tokens[i]?.kind === "word"; i++) {
    const { lower } = tokens[i];
    if (FUNCTION_WORDS.has(lower) || VERBS_IN_S.has(lower)) return false;
    if (countsPlural(tokens, i - 1)) return true;
  }
  return false;
}
