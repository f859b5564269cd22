import type { FigureClaim } from "../../extract/claim";
import type { Sentence } from "../../text/document";
import { hasWord, lowerAt } from "../../text/token";
import { SPEECH_VERBS } from "../../vocabulary/names";
import { wordSet } from "../../vocabulary/word-table";
import { SYNONYM } from "../../words/likeness";
import { termOf, type Term } from "../../words/terms";
import type { ProseReading } from "../read/read-prose";
import { areComparable } from "./agreement";
import { termsIn } from "./context";
import type { Owners } from "./owners";
import { isMeasure, kinship } from "./word-fit";

const CLAUSE_OPENERS = /^(|,|;|:|and|but|while|whereas|that|"|•)$/;
const CLAUSE_ENDS = wordSet(", ; ( ) — – that which who");
const OBJECT_PRONOUNS = wordSet("him her them");
const FURTHEST_NAME = 8;
/** "Tarnwell: $2M saved" is a label with its value. A longer line is someone's turn to speak. */
const LONGEST_LABELLED = 8;

/** The name whose figure it plainly is: "Tarn saved $2M", "$2M at Tarn", or "Tarn joined. It saved $2M". */
export function plainOwnerOf({ sentence, figure }: FigureClaim, owners: Owners): string[] | null {
  const { tokens } = sentence;
  const subjectsOf = (place: Sentence): ReturnType<Owners["namesIn"]> =>
    owners
      .namesIn(place)
      .filter(
        ({ to, words }) =>
          !SPEECH_VERBS.has(lowerAt(place.tokens, to)) && !words.every((word) => isMeasure(termOf(word))),
      )
      .filter(({ from }) =>
        CLAUSE_OPENERS.test(lowerAt(place.tokens, from - 1 - Number(lowerAt(place.tokens, from - 1) === "the"))),
      );
  const subject = subjectsOf(sentence).findLast(({ to }) => to <= figure.outer.from);
  if (
    subject &&
    figure.outer.from - subject.to <= FURTHEST_NAME &&
    !hasWord(tokens, CLAUSE_ENDS, subject.to, figure.from)
  )
    return subject.words;
  const after = owners
    .namesIn(sentence)
    .find(({ from }) => from > figure.to && from <= figure.to + 2 && /^(at|for)$/.test(tokens[from - 1].lower));
  if (after) return after.words;
  const goesOn = /^(it|its|he|his|she|her|they|their)$/.test(tokens[0].lower) && sentence.previous;
  // After "Judge Okell sentenced her", "she" is not the judge.
  if (goesOn && hasWord(goesOn.tokens, OBJECT_PRONOUNS)) return null;
  return (goesOn && subjectsOf(goesOn).find(({ from }) => from <= 1)?.words) || null;
}

export function isSameName(a: readonly string[] | null, b: readonly string[] | null): boolean {
  return a !== null && b !== null && a.filter((word) => b.includes(word)).length >= Math.min(a.length, b.length, 2);
}

interface Owned {
  name: string[];
  claim: FigureClaim;
}

const mentions = ({ tokens }: Sentence, name: readonly string[]): boolean =>
  name.every((word) => tokens.some(({ lower }) => lower === word));

/** What is said between a name and its figure: "saved" in "Tarn saved $2M". */
function predicateOf({ name, claim: { sentence, figure } }: Owned): Term[] {
  const from = sentence.tokens.findLastIndex(({ lower }, at) => at < figure.from && name.includes(lower)) + 1;
  return termsIn(sentence)
    .slice(from, figure.outer.from)
    .filter((term) => term !== null);
}

/**
 * Whether the source gives the figure to another than the draft does. A person may stand for a company, and a company
 * for its product, so two names are taken for peers only if each has such a figure, or the same is said of both.
 */
export function isAnothers(ours: Owned, theirs: Owned, passage: ProseReading, owners: Owners): boolean {
  const { sentence, figure } = theirs.claim;
  const speaker = passage.speakers.get(sentence.paragraph)?.toLowerCase().split(" ") ?? null;
  const isSpeaker = isSameName(speaker, theirs.name) && sentence.tokens.length > LONGEST_LABELLED;
  if (isSpeaker || isSameName(ours.name, theirs.name)) return false;
  const own = passage.figures.filter((other) => isSameName(plainOwnerOf(other, owners), ours.name));
  if (own.some((other) => other.sentence === sentence)) return true;
  if (mentions(sentence, ours.name) || mentions(ours.claim.sentence, theirs.name)) return false;
  // Two guesses at a pronoun are no evidence.
  if (!mentions(sentence, theirs.name) && !mentions(ours.claim.sentence, ours.name)) return false;
  const said = predicateOf(theirs);
  return (
    own.some((other) => areComparable(other.figure, figure)) ||
    !passage.document.sentences.some((each) => mentions(each, ours.name.slice(0, 1))) ||
    predicateOf(ours).some((term) => said.some((other) => kinship(term, other) >= SYNONYM))
  );
}

/** The figure stands under a heading that is another's name, in a section that says nothing of the draft's. */
export function isInAnothersSection(
  ours: Owned,
  { sentence }: FigureClaim,
  passage: ProseReading,
  owners: Owners,
): boolean {
  const { heading } = sentence;
  const theirs = heading && owners.namesIn(heading).find(({ from, to }) => to - from === heading.tokens.length);
  if (!theirs || mentions(ours.claim.sentence, theirs.words)) return false;
  return !passage.document.sentences.some((each) => mentions(each, ours.name.slice(0, 1)));
}
