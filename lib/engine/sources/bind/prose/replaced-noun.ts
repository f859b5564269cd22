import { highest } from "../../../bind/signals/signal";
import type { FigureClaim } from "../../../extract/claim";
import { lowerAt } from "../../../text/token";
import { wordSet } from "../../../vocabulary/word-table";
import type { Term } from "../../../words/terms";
import { termsIn } from "../context";
import { kinship } from "../word-fit";
import type { Pairing } from "./pairing";
import { isAway, type Found } from "./whereabouts";

const SKIPPED_WORDS = wordSet("the a an our its their his her -");
const BREAKS = wordSet(". , ; : ! and but while");

/** "Whitening bookings" for "hygiene bookings": each has a word of its own before a word that both have. */
export function qualifiesOtherwise({ claim, statement, ourNouns, theirNouns }: Pairing): boolean {
  const [ours, theirs] = [termsIn(claim.sentence), termsIn(statement.sentence)];
  return ourNouns.filter(isAway).some(({ at }) =>
    theirNouns.filter(isAway).some((other) => {
      const [a, b] = [ours[at + 1], theirs[other.at + 1]];
      return a && b && kinship(a, b) > 0;
    }),
  );
}

/** What stands on one side of a noun, past any others that the other text lacks. Any figure reads as any other. */
function beside({ sentence, figure }: FigureClaim, nouns: readonly Found[], at: number, step: number): Term | string {
  const [{ tokens }, terms] = [sentence, termsIn(sentence)];
  const isSkipped = (i: number): boolean =>
    SKIPPED_WORDS.has(lowerAt(tokens, i)) || nouns.some((noun) => noun.term === terms[i] && isAway(noun));
  let i = at + step;
  while (isSkipped(i)) i += step;
  if (figure.outer.from <= i && i < figure.to) return "figure";
  return terms[i] ?? (!tokens[i] || BREAKS.has(tokens[i].lower) ? "" : tokens[i].lower);
}

function areSame(a: Term | string, b: Term | string): boolean {
  return typeof a === "string" || typeof b === "string" ? a === b : kinship(a, b) > 0;
}

/**
 * "Webinars sourced 22%" for "partners sourced 22%": 1 where two unlike nouns have the same word on both sides, and a
 * half where they have it on one.
 */
export function replacesANoun({ claim, statement, ourNouns, theirNouns }: Pairing): number {
  const sidesInCommon = (ours: Found, theirs: Found): number =>
    [-1, 1].filter((step) =>
      areSame(beside(claim, ourNouns, ours.at, step), beside(statement, theirNouns, theirs.at, step)),
    ).length;
  const others = theirNouns.filter(isAway);
  return highest(ourNouns.filter(isAway), (ours) => highest(others, (theirs) => sidesInCommon(ours, theirs))) / 2;
}
