import { hasPredicate } from "../../claims/clauses";
import { type Figure, isExactCount } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { hasWord, placeOfAny, termsIn } from "../../claims/tokens";
import type { Reading } from "../../evidence/reading";
import { readingIndexOf } from "../../evidence/reading-index";
import { readingsOf } from "../../evidence/readings";
import type { Step } from "../../evidence/step";
import { stepTerms } from "../../evidence/step-terms";
import { NONE, shared, union } from "../../text/short-lists";
import { phrasePattern, wordSet } from "../../text/word-list";
import { matcherOf } from "./figure-match";

/** A reading, and the words of the claim that describe it. */
export interface Candidate {
  reading: Reading;
  step: Step;
  /** It has the figure's value. */
  agrees: boolean;
  /** Words of the claim in its label. */
  named: readonly string[];
  /** Those, and the ones in its row or in the call, each once. */
  hits: readonly string[];
}

/** How many steps back a figure is looked for by its name. */
export const STEPS_SEARCHED = 30;
/** Once a reading has both the value and the name, only this many older steps can still hold a better one. */
export const STEPS_PAST_A_MATCH = 3;
const SHORT_CALL = 40;
const BEFORE_THE_OTHER = wordSet("against than versus vs compared beats beat outperforms outperformed ahead behind");
const POINTS_BACK = phrasePattern("on it, for it, in it, its");

/** The readings that have the figure's value or some of its words, from the latest step back. */
export function candidatesFor(figure: Figure, statement: Statement, steps: readonly Step[]): Candidate[] {
  const context = [...new Set(figure.terms.concat(termsIn(statement.leadIn)))];
  const referred = termsReferredTo(statement);
  const hasItsValue = matcherOf(figure);
  const candidates: Candidate[] = [];
  let last = steps.length - 1;
  for (let at = 0; at <= last; at += 1) {
    const step = steps[at];
    const readings = readingsOf(step);
    if (!readings.length) continue;
    const wordsByReading = wordsOfEach(context, step);
    let inCall = readings.length <= 2 ? wordsInCall(context, step) : null;
    const isNamedByCall = inCall !== null && inCall.length > 0;
    for (let place = 0; place < readings.length; place += 1) {
      const reading = readings[place];
      let own = wordsByReading?.[place] ?? NONE;
      const agrees = hasItsValue(reading) && (own.length > 0 || !isACoincidence(figure, reading));
      if (!agrees && !own.length && !isNamedByCall) continue;
      if (own.length && referred.length) own = union(own, shared(referred, reading.row));
      const named = own.length ? shared(reading.label, figure.terms) : NONE;
      inCall ??= wordsInCall(context, step);
      candidates.push({ reading, step, agrees, named, hits: own.length ? union(own, inCall) : inCall });
      if (!agrees || !named.length) continue;
      // No older reading can fit better than one that has every word of the claim.
      last = Math.min(last, shared(context, own).length === context.length ? at : at + STEPS_PAST_A_MATCH);
    }
  }
  return candidates;
}

/** A whole count that is only the rounding of a fraction which is named for something else. */
function isACoincidence(figure: Figure, { value, unit, label }: Reading): boolean {
  return !unit && label.length > 0 && !Number.isInteger(value) && isExactCount(figure) && figure.value < 100;
}

/** "Accuracy on it" is of the row that the clause before named, and not of the one that it was compared with. */
function termsReferredTo({ previous, words }: Statement): readonly string[] {
  if (!previous || !POINTS_BACK.test(words)) return NONE;
  // In "B wins, 5.5% against 4.3% for A", the figures are only a tail.
  const isATail =
    previous.previous?.sentence === previous.sentence &&
    !hasPredicate(previous.tokens) &&
    hasWord(previous.tokens, BEFORE_THE_OTHER);
  const { asserted } = isATail ? previous.previous! : previous;
  const comparison = placeOfAny(asserted, BEFORE_THE_OTHER);
  return termsIn(comparison > 0 ? asserted.slice(0, comparison) : asserted);
}

/** For each reading of a step, those of the words that name or place it. Null where no reading has any. */
function wordsOfEach(words: readonly string[], step: Step): (readonly string[] | undefined)[] | null {
  const index = readingIndexOf(step);
  let lists: (readonly string[] | undefined)[] | null = null;
  for (let at = 0; at < words.length; at += 1) {
    const places = index.describedBy(words[at])?.places;
    if (!places) continue;
    lists ??= new Array(readingsOf(step).length);
    // Neighbours mostly have the same words, and so share one list.
    let before = NONE;
    let after: readonly string[] = [words[at]];
    for (let next = 0; next < places.length; next += 1) {
      const list = lists[places[next]] ?? NONE;
      if (list !== before) after = [...(before = list), words[at]];
      lists[places[next]] = after;
    }
  }
  return lists;
}

/**
 * A short call says what its output is about: `select count(*) from customers`. But a word that is printed beside some
 * of its readings is about those alone.
 */
function wordsInCall(words: readonly string[], step: Step): readonly string[] {
  const { request } = stepTerms(step);
  if (request.size > SHORT_CALL) return NONE;
  return words.filter((word) => request.has(word) && !readingIndexOf(step).describedBy(word)?.isInARow);
}

/** The one that the claim describes best. Of equals, the latest, and a printed one before a derived one. */
export function bestOf(candidates: readonly Candidate[], accept: (one: Candidate) => boolean): Candidate | undefined {
  let best: Candidate | undefined;
  let highest = -Infinity;
  for (let at = 0; at < candidates.length; at += 1) {
    const { named, hits, reading } = candidates[at];
    const score = hits.length + named.length - (reading.derived ? 0.5 : 0) - reading.label.length / 100;
    if (score <= highest || !accept(candidates[at])) continue;
    best = candidates[at];
    highest = score;
  }
  return best;
}
