import { WEIGHT } from "../../extract/subject";
import { lowerAt } from "../../text/token";
import { AKIN, likeness, SYNONYM } from "../../words/likeness";
import { termOf, type Term } from "../../words/terms";
import type { Candidate } from "../candidate";
import { highest, opposes, supports } from "./signal";

const isPerson = (term: Term | null): boolean => term !== null && likeness(term, termOf("person")) > 0;
const isInVocabulary = (term: Term): boolean => term.synonyms.length > 0;

/** The share of the key's words that turn up anywhere around the figure. */
function echoed({ metric, claim }: Candidate): number {
  const telling = metric.phrasings[0]?.filter(({ minor }) => !minor) ?? [];
  const echo = (term: Term): number =>
    Math.min(1, highest(claim.subject.words, (word) => likeness(word.term, term)) / SYNONYM);
  return telling.reduce((sum, term) => sum + echo(term), 0) / (telling.length || 1);
}

function lacks({ claim, fit }: Candidate, least: number, isTelling: (term: Term) => boolean): boolean {
  return claim.subject.words.some(
    ({ term, weight, outside }, i) => weight >= least && !outside && !fit.likenesses[i] && isTelling(term),
  );
}

/** "37 offices", held against a count of customers. */
function countsOtherThing({ claim: { subject }, fit, metric }: Candidate): boolean {
  const { counted, words } = subject;
  return (
    !!counted &&
    !counted.general &&
    !metric.noun?.general &&
    isInVocabulary(counted) &&
    !words.some(({ term }, i) => term === counted && fit.likenesses[i] >= AKIN)
  );
}

/** How the words around the figure meet the fact's. */
export const WORD_SIGNALS = {
  sharedWords: supports(({ fit }) => Math.min(fit.score, 2)),
  anySharedWord: supports(({ fit }) => Math.min(fit.support / 0.3, 1)),
  nearestWord: supports(({ shared }) => shared.nearest),
  claimExplained: supports(({ shared }) => shared.explained),
  ownWord: supports(({ shared }) => shared.own),
  ownMinorWord: supports(({ shared }) => shared.ownMinor),
  nameSaid: supports(({ fit }) => fit.coverage),
  nameNearlyAllSaid: supports(({ fit }) => fit.coverage >= 0.88),
  nameAllSaid: supports(({ fit }) => fit.coverage > 0.99),
  nameEchoed: supports(echoed),
  firmlyNamed: supports(({ fit }) => fit.firm),
  namesItsNoun: supports(({ claim, metric: { noun } }) =>
    highest(claim.subject.words, ({ term, weight }) =>
      noun && weight >= WEIGHT.subject ? weight * likeness(term, noun) : 0,
    ),
  ),
  countsItsNoun: supports(({ claim: { subject }, metric }) =>
    subject.counted && metric.noun ? likeness(subject.counted, metric.noun) : 0,
  ),
  bothCountPeople: supports(({ claim, metric }) => isPerson(claim.subject.counted) && isPerson(metric.noun)),

  noSharedWord: opposes(({ fit }) => fit.support < 0.05),
  wordsUnsaid: opposes(({ fit }) => Math.min(fit.missing, 3)),
  strangeWords: opposes(({ fit }) => Math.min(fit.strange, 3)),
  othersWord: opposes(({ shared }) => shared.others),
  othersMinorWord: opposes(({ shared }) => shared.othersMinor),
  otherHead: opposes((each) =>
    lacks(each, WEIGHT.head, (term) => !term.minor && !term.general && isInVocabulary(term)),
  ),
  otherTopic: opposes((each) => lacks(each, WEIGHT.subject, ({ contrasts }) => contrasts.length > 0)),
  otherMeasure: opposes(({ fit }) => fit.measuresElse),
  otherQualifier: opposes(({ fit }) => fit.qualified),
  otherLabel: opposes(
    ({ fit, claim: { sentence, figure } }) =>
      fit.alien && (sentence.row.length > 0 || lowerAt(sentence.tokens, figure.outer.from - 1) === ":"),
  ),
  countsOtherThing: opposes(countsOtherThing),
  anotherFitsBetter: opposes(({ betterFits }) => betterFits.length > 0),

  anotherIsNamed: opposes(({ betterFits }) => betterFits.some(({ fit }) => fit.firm && !fit.unsaid)),
};
