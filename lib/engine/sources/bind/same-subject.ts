import { WEIGHT, type Subject, type SubjectWord } from "../../extract/subject";
import { IRREGULAR_FORMS } from "../../vocabulary/grammar";

import { likeness, termTest, type Term } from "../../words/terms";
import { PRICING_WORDS } from "../vocabulary";
import { echo, headsOf, isMeasure } from "./word-fit";

const isPricing = termTest(PRICING_WORDS);

/** Sentences that share this many telling words are taken to be about one thing. */
const SHARED_WORDS = 2;

/** The share of one figure's head words that are said of the other. */
export function coverage(heads: readonly SubjectWord[], others: readonly SubjectWord[], least: number): number {
  return heads.length ? heads.filter(({ term }) => echo(term, others) >= least).length / heads.length : 0;
}

function isNoun({ text, term }: SubjectWord): boolean {
  const word = text.toLowerCase();
  return isMeasure(term) || !(/(?:ed|ing|ly)$/.test(word) || IRREGULAR_FORMS.has(word));
}

/** "58 drivers" are not "58 warehouses", though they may be "58 people". */
function countOtherThings(ours: Subject, theirs: Subject): boolean {
  const isNear = (term: Term, { words }: Subject): boolean =>
    term.general ||
    term.id === "other" ||
    words.some(
      ({ term: other, weight }) =>
        weight > WEIGHT.leadIn &&
        (likeness(term, other) > 0 || other.id.endsWith(term.id) || term.id.endsWith(other.id)),
    );
  return (
    ours.counted !== null && theirs.counted !== null && !isNear(ours.counted, theirs) && !isNear(theirs.counted, ours)
  );
}

/** Each is headed by a noun that the other lacks: "depot pipeline" against "depot ARR". */
function nameOtherThings(ours: Subject, theirs: Subject): boolean {
  const own = ({ words }: Subject, other: Subject): SubjectWord[] =>
    headsOf(words).filter(
      (word) => word.weight >= WEIGHT.borrowed && isNoun(word) && echo(word.term, other.words) < WEIGHT.tail,
    );
  const [a, b] = [own(ours, theirs), own(theirs, ours)];
  const measures = [a, b].map((words) => words.filter(({ term }) => isMeasure(term) || isPricing(term)));
  // Whatever is on offer has a price, so "Prices start at $500" names no other thing than "Support starts at $500".
  if (measures.some((words) => words.length) && measures.flat().every(({ term }) => isPricing(term))) return false;
  const areMeasures = [a, b].every((words) => words.some(({ term }) => isMeasure(term)));
  const areKnown = [a, b].every((words) => words.some(({ term }) => term.synonyms.length));
  const shareNoHead =
    !coverage(headsOf(ours.words), theirs.words, WEIGHT.tail) &&
    !coverage(headsOf(theirs.words), ours.words, WEIGHT.tail);
  return areMeasures || (areKnown && shareNoHead);
}

export function areOtherSubjects(ours: Subject, theirs: Subject): boolean {
  return countOtherThings(ours, theirs) || nameOtherThings(ours, theirs);
}

/** Whether two figures have words enough in common to be about one thing. */
export function shareSubject(ours: readonly SubjectWord[], theirs: readonly SubjectWord[]): boolean {
  const telling = ours.filter(({ term }) => !term.minor);
  if (!telling.some(({ weight }) => weight >= WEIGHT.clause)) return true;
  const shared = telling.filter(({ term }) => echo(term, theirs) > 0);
  return (
    shared.some(({ weight }) => weight >= WEIGHT.clause) ||
    shared.length >= SHARED_WORDS ||
    (shared.length > 0 && !headsOf(theirs).length)
  );
}
