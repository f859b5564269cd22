import type { FigureClaim } from "../../../../extract/claim";
import { lowerAt } from "../../../../text/token";
import type { Context } from "../../context";
import { overlap } from "../../slots";
import { echo, headsOf, isMeasure, worthOf } from "../../word-fit";
import { actOnOtherThings } from "../actions";
import { qualifiesOtherwise, replacesANoun } from "../replaced-noun";
import { countOtherThings, nameOtherMeasures } from "../same-subject";
import { isAway, type Found, type Where } from "../whereabouts";
import { opposes, supports } from "./signal";

const count = (nouns: readonly Found[], ...places: Where[]): number =>
  nouns.reduce((sum, { where }) => sum + Number(places.includes(where)), 0);
const some = (nouns: readonly Found[], ...places: Where[]): number => Math.sqrt(count(nouns, ...places));
const share = (nouns: readonly Found[], ...places: Where[]): number => count(nouns, ...places) / (nouns.length || 1);

const names = (nouns: readonly Found[]): Found[] => nouns.filter(({ isName }) => isName);
const nearest = (nouns: readonly Found[]): Found[] => nouns.filter(({ isBeside }) => isBeside);
const measures = (nouns: readonly Found[]): Found[] => nouns.filter(({ term }) => isMeasure(term));

/** The nouns that say most surely what the figure is. */
function heads(nouns: readonly Found[], { subject }: FigureClaim): Found[] {
  const chief = headsOf(subject.words);
  return nouns.filter(({ term }) => chief.some((word) => word.term.id === term.id));
}

/** The greatest weight of a word that the other text does not have near its figure. */
function nearestAway(nouns: readonly Found[], { words }: Context): number {
  return Math.max(0, ...nouns.filter(isAway).map(({ term }) => echo(term, words)));
}

const wordBefore = ({ sentence, figure }: FigureClaim): string => lowerAt(sentence.tokens, figure.outer.from - 1);

/**
 * What the words around the two figures have in common, and what each has that the other gives to something else. "Ours"
 * are the draft's, and "theirs" the source's.
 */
export const WORD_SIGNALS = {
  fit: supports(({ fit }) => fit),
  anyFit: supports(({ fit }) => Math.sqrt(fit)),
  nearestShared: supports(({ ours, theirs }) =>
    Math.max(0, ...ours.words.map((word) => worthOf(word) * echo(word.term, theirs.words))),
  ),
  sameWordBefore: supports(({ claim, statement }) => wordBefore(claim) === wordBefore(statement)),
  ourSentenceSaid: supports(({ ours, theirs }) => overlap(ours.tokens, theirs.tokens)),
  theirSentenceSaid: supports(({ ours, theirs }) => overlap(theirs.tokens, ours.tokens)),
  offTopic: opposes(({ onTopic }) => Math.max(0, 1 - 2 * onTopic)),

  oursInClause: supports(({ ourNouns }) => some(ourNouns, "clause")),
  oursInSentence: supports(({ ourNouns }) => some(ourNouns, "sentence")),
  oursRelated: supports(({ ourNouns }) => some(ourNouns, "related")),
  oursMostlyWithSibling: opposes(({ ourNouns }) => share(ourNouns, "sibling")),
  oursMostlyWithRival: opposes(({ ourNouns }) => share(ourNouns, "rival")),
  oursMostlyElsewhere: opposes(({ ourNouns }) => share(ourNouns, "passage")),
  oursMostlyNowhere: opposes(({ ourNouns }) => share(ourNouns, "nowhere")),
  ourNearestAway: opposes(({ ourNouns, ours }) => nearestAway(ourNouns, ours)),
  ourHeadAnothers: opposes(({ ourNouns, claim }) => some(heads(ourNouns, claim), "sibling", "rival")),
  ourHeadNowhere: opposes(({ ourNouns, claim }) => some(heads(ourNouns, claim), "nowhere")),
  ourNameInClause: supports(({ ourNouns }) => some(names(ourNouns), "clause")),

  theirsMostlyInClause: supports(({ theirNouns }) => share(theirNouns, "clause")),
  theirsWithSibling: opposes(({ theirNouns }) => some(theirNouns, "sibling")),
  theirsMostlyNowhere: opposes(({ theirNouns }) => share(theirNouns, "nowhere")),
  theirMeasureAway: opposes(({ theirNouns }) => measures(theirNouns).some(isAway)),
  theirNameAway: opposes(({ theirNouns }) => names(theirNouns).some(isAway)),

  otherNounInItsPlace: opposes((each) => replacesANoun(each) === 1),
  otherNounInARetelling: opposes((each) => replacesANoun(each) * overlap(each.ours.tokens, each.theirs.tokens)),
  siblingsNounForItsOwn: opposes(
    ({ ourNouns, theirNouns }) => count(ourNouns, "sibling") > 0 && theirNouns.some(isAway),
  ),
  ourOpeningInClause: supports(({ ourNouns: [first] }) => first?.where === "clause"),
  ourOpeningWithSibling: opposes(({ ourNouns: [first] }) => first?.where === "sibling"),
  ourOpeningWithRival: opposes(({ ourNouns: [first] }) => first?.where === "rival"),
  otherWordsInClause: supports(({ ourOtherWords }) => some(ourOtherWords, "clause")),
  otherWordsWithSibling: opposes(({ ourOtherWords }) => some(ourOtherWords, "sibling")),
  otherWordsWithRival: opposes(({ ourOtherWords }) => some(ourOtherWords, "rival")),
  ourPhraseWithSibling: opposes(({ ourNouns }) => some(nearest(ourNouns), "sibling")),
  ourPhraseWithRival: opposes(({ ourNouns }) => some(nearest(ourNouns), "rival")),
  otherQualifier: opposes(qualifiesOtherwise),
  countsOtherThing: opposes(({ claim, statement, reading }) => countOtherThings(claim, statement, reading)),
  otherMeasure: opposes(({ claim, statement, fit, reading }) => nameOtherMeasures(claim, statement, fit, reading)),
  otherObject: opposes(({ claim, statement }) => actOnOtherThings(claim, statement)),
  opposedWord: opposes(({ opposed }) => opposed !== null),
};
