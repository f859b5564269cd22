import { lowerAt, pastHyphen, type Token } from "../../text/token";
import type { Figure } from "../../values/amount";
import { AGE_AFTER, AGE_BEFORE, COUNTDOWN_AFTER, SHORT_AGE_AFTER } from "../../vocabulary/cues";
import { UNITS } from "../../vocabulary/units";
import type { Role } from "../claim";
import { wordBefore } from "./word-before";

/** "A term of 3 years" is a length, where "a history of 30 years" is an age. */
const LONGEST_TERM_IN_YEARS = 5;

/** "Our tenth year", "for 12 years", "12 years in business". */
function yearsSoundAged(tokens: readonly Token[], { form, outer }: Figure, before: string, after: number): boolean {
  const first = tokens[outer.from].lower;
  if (first === "within") return false;
  return (
    form === "ordinal" ||
    outer.from === 0 ||
    AGE_BEFORE.has(before) ||
    AGE_BEFORE.has(first) ||
    AGE_AFTER.at(tokens, after) !== null
  );
}

/** "Six months in", but not "six months in the making". */
function shortTimeSoundsAged(tokens: readonly Token[], before: string, after: number): boolean {
  return SHORT_AGE_AFTER.has(lowerAt(tokens, after)) && lowerAt(tokens, after + 1) !== "the" && before !== "in";
}

/** Whether a length of time is counted from a date, or down to one. */
export function durationRole(tokens: readonly Token[], figure: Figure): Role | null {
  if (figure.unit?.dimension !== "time" || figure.unit.size < UNITS.day.size) return null;
  const before = wordBefore(tokens, figure);
  const after = pastHyphen(tokens, figure.outer.to);
  const inYears = figure.unit.size >= UNITS.year.size;
  if (inYears ? yearsSoundAged(tokens, figure, before, after) : shortTimeSoundsAged(tokens, before, after))
    return "age";
  if (COUNTDOWN_AFTER.at(tokens, after) || before === "in" || before === "countdown") return "countdown";
  const isManyYears = inYears && figure.value > LONGEST_TERM_IN_YEARS && tokens[figure.to - 1].lower.endsWith("s");
  return isManyYears && before === "of" ? "age" : null;
}
