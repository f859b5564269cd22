import { hasWord, lowerAt } from "../text/token";
import { UNITS } from "../vocabulary/units";
import { AFTER_A_HORIZON, BEFORE_A_HORIZON } from "../vocabulary/cues";
import { READER_WORDS } from "../vocabulary/excuses";
import type { FigureClaim } from "../extract/claim";
import type { FigureRule } from "./figure-case";
import { pass } from "./judgement";

/** "In two years" and "within five years", said of what lies ahead. */
export function isHorizon({ figure, sentence: { tokens }, stance }: FigureClaim): boolean {
  if (figure.unit?.dimension !== "time" || figure.unit.size < UNITS.day.size) return false;
  const looksAhead = BEFORE_A_HORIZON.before(tokens, figure.from) ?? AFTER_A_HORIZON.at(tokens, figure.to);
  if (looksAhead && figure.unit.size >= UNITS.month.size) return true;
  if (stance === "actual" || stance === "denied") return false;
  const introduced =
    lowerAt(tokens, figure.outer.from - 1) === "in" || /^(within|over)$/.test(tokens[figure.outer.from].lower);
  // Said to the reader, it is a promise.
  return introduced && (!hasWord(tokens, READER_WORDS) || tokens.at(-1)?.lower === "?");
}

export const safePattern: FigureRule = ({ claim, binding }) => {
  if (
    binding &&
    !(isHorizon(claim) && binding.expected?.points[0].date !== null && !binding.agreement && claim.role === "age")
  )
    return null;
  if (claim.citation && !claim.own) {
    const message = `The source (${claim.citation.slice(0, 120)}) was not opened. Check that it says this.`;
    return pass("safe_pattern", "A figure about the world, with its source named.", {
      notes: [{ kind: "unopened_citation", message }],
    });
  }
  const isPlanLength =
    claim.figure.unit?.dimension === "time" &&
    /^(plan|roadmap|strategy|vision|horizon|outlook|view|trend|summary|picture|comparison|review)$/.test(
      lowerAt(claim.sentence.tokens, claim.figure.to),
    );
  return isHorizon(claim) || isPlanLength
    ? pass("safe_pattern", "A time horizon, not a figure about the company.")
    : null;
};
