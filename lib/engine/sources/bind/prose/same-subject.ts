import type { FigureClaim } from "../../../extract/claim";
import { WEIGHT, type SubjectWord } from "../../../extract/subject";
import { lowerAt } from "../../../text/token";
import type { Amount } from "../../../values/amount";
import { DIRECTIONS } from "../../../vocabulary/cues";
import { AKIN, likeness, SYNONYM } from "../../../words/likeness";
import { isPastVerb } from "../../../words/stem";
import { termOf, termTest, type Term } from "../../../words/terms";
import type { ProseReading } from "../../read/read-prose";
import { BEFORE_A_VERB, OUTLAY_WORDS, UNIT_WORDS } from "../../vocabulary";
import { actOnOtherThings } from "./actions";
import { termsIn } from "../context";
import { tellingWords } from "../slots";
import { areAlike } from "../stands";
import { headsOf, isBroad, isMeasure, kinship } from "../word-fit";

/** Any sum of money may be called a cost or a budget, so these tell it only from a named measure. */
const isOutlay = termTest(OUTLAY_WORDS);

/** Below this fit, two sentences have next to nothing in common. */
const FAINT_FIT = 0.05;
const RETOLD_WORDS = 3;

/** A small count turns up by chance in any long text. */
function isSmallCount({ kind, value }: Amount): boolean {
  return kind === "count" && value < 100 && Number.isInteger(value);
}

function isInPassage(term: Term, { document }: ProseReading): boolean {
  return document.sentences.some((sentence) => termsIn(sentence).some((other) => other && kinship(term, other) > 0));
}

/** "58 drivers" are not "58 warehouses", though they may be "58 people", and "18 electric trucks" "18 electric models". */
export function countOtherThings(ours: FigureClaim, theirs: FigureClaim, passage: ProseReading): boolean {
  const phraseOf = ({ subject }: FigureClaim): Term[] =>
    subject.words.filter(({ term, weight }) => weight === WEIGHT.head && !term.minor).map(({ term }) => term);
  const isSaidOf = (term: Term, { subject }: FigureClaim): boolean =>
    subject.words.some(
      ({ term: other, weight }) =>
        weight > WEIGHT.leadIn &&
        (kinship(term, other) + likeness(term, other) > 0 || other.id.endsWith(term.id) || term.id.endsWith(other.id)),
    );
  const hasOwnNoun = (one: FigureClaim, other: FigureClaim): boolean => {
    const { counted } = one.subject;
    const phrase = phraseOf(one);
    return !!counted && !isBroad(counted) && phrase.includes(counted) && !phrase.some((term) => isSaidOf(term, other));
  };
  if (!hasOwnNoun(ours, theirs) || !hasOwnNoun(theirs, ours)) return false;
  // A passage that speaks of lights and counts "640 fixtures" is likely to be counting those.
  return isSmallCount(ours.figure) || !isInPassage(ours.subject.counted!, passage);
}

function isVerb({ text }: SubjectWord, { sentence: { tokens } }: FigureClaim): boolean {
  return (
    isPastVerb(text.toLowerCase()) ||
    DIRECTIONS.has(text.toLowerCase()) ||
    tokens.some((token, at) => token.text === text && BEFORE_A_VERB.has(lowerAt(tokens, at - 1)))
  );
}

function measuresOf({ subject }: FigureClaim): SubjectWord[] {
  return headsOf(subject.words).filter(({ term, weight }) => weight >= WEIGHT.borrowed && isMeasure(term));
}

/** "Pipeline is $5M", where the source has "ARR is $5M", or "We sold the depot for $5M". */
export function nameOtherMeasures(ours: FigureClaim, theirs: FigureClaim, fit: number, passage: ProseReading): boolean {
  const isSaidOf = ({ term }: SubjectWord, { subject }: FigureClaim): boolean =>
    subject.words.some(
      (word) => word.weight >= WEIGHT.tail && Math.max(kinship(term, word.term), likeness(term, word.term)) >= AKIN,
    );
  const measures = measuresOf(ours).filter((word) => !isVerb(word, ours));
  const others = measuresOf(theirs);
  if (!measures.length || measures.some((word) => isSaidOf(word, theirs))) return false;
  if (others.length)
    return (
      !others.some((word) => isSaidOf(word, ours)) && ![...measures, ...others].every(({ term }) => isOutlay(term))
    );
  return measures.some(({ term }) => !isOutlay(term) && (fit < FAINT_FIT || !isInPassage(term, passage)));
}

/** With this much else in common, names aside, a noun that differs is another word for the same thing. */
function isRetelling({ sentence, figure }: FigureClaim, theirs: FigureClaim): boolean {
  const rest = sentence.tokens.filter(({ capital }, at) => !capital && (at < figure.outer.from || at >= figure.to));
  const said = tellingWords(theirs.sentence.tokens);
  const shared = [...tellingWords(rest)].filter(
    (word) => said.has(word) && !termOf(word).minor && !UNIT_WORDS.has(word),
  );
  return shared.length >= RETOLD_WORDS;
}

/** Whether the passage gives another such figure for the draft's own noun or measure. */
function hasFigureOfItsOwn(claim: FigureClaim, { figures }: ProseReading): boolean {
  const namedBy = (each: FigureClaim): Term[] =>
    each.subject.counted ? [each.subject.counted] : measuresOf(each).map(({ term }) => term);
  const ours = namedBy(claim).filter((term) => !isOutlay(term));
  return figures.some(
    (other) =>
      areAlike(claim, other) && namedBy(other).some((term) => ours.some((noun) => kinship(noun, term) >= SYNONYM)),
  );
}

/** Whether the two name other measures, count other things or act on them. */
export function nameOtherThings(ours: FigureClaim, theirs: FigureClaim, fit: number, passage: ProseReading): boolean {
  const differ =
    countOtherThings(ours, theirs, passage) ||
    nameOtherMeasures(ours, theirs, fit, passage) ||
    actOnOtherThings(ours, theirs);
  return differ && (!isRetelling(ours, theirs) || hasFigureOfItsOwn(ours, passage));
}

/**
 * Whether something shows that a source's figure is about another thing than the draft's. A paraphrase may share few
 * words with its source, so a poor `fit` counts only if the whole passage is on another topic.
 */
export function areOtherSubjects(ours: FigureClaim, theirs: FigureClaim, fit: number, passage: ProseReading): boolean {
  if (nameOtherThings(ours, theirs, fit, passage)) return true;
  const telling = ours.subject.words.filter(({ term, outside }) => !term.minor && !outside);
  if (fit >= FAINT_FIT || !telling.length) return false;
  const isByChance = isSmallCount(ours.figure) && headsOf(theirs.subject.words).length > 0;
  return isByChance || !telling.some(({ term }) => isInPassage(term, passage));
}
