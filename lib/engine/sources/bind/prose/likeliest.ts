import { scorer } from "../../../bind/signals/signal";
import { textOf } from "../../../text/token";
import { sizeMargin } from "../agreement";
import { isMisdated, type Candidate, type Question } from "../candidate";
import { pairOf } from "../pairs";
import { areAlike, isReversed, standsFor } from "../stands";
import { powersApart, type Pairing } from "./pairing";
import { replacesANoun } from "./replaced-noun";
import { nameOtherThings } from "./same-subject";
import { NO_STATEMENT_SIGNALS, SENTENCE_KINDS, sentenceKindOf, STATEMENT_SIGNALS } from "./signals";
import { WEIGHTS } from "./weights";

const SCORERS = SENTENCE_KINDS.map((_, kind) => ({
  ofStatement: scorer(STATEMENT_SIGNALS, (name) => WEIGHTS[name][kind]),
  ofNone: scorer(NO_STATEMENT_SIGNALS, (name) => WEIGHTS[name][kind]),
}));

/** A statement that fits this well is about the same thing surely enough to count against a table's cell. */
export const FIRM_FIT = 0.3;
/** In powers of ten: about a quarter. */
const CLOSE_BOUND = 0.1;

/** Whether both could not be true. One half of a score is told only against the same half of another. */
function couldContradict(pairing: Pairing): boolean {
  const { question, claim, statement, fit, reading, ourNouns } = pairing;
  const { pair } = question;
  if (!areAlike(claim, statement) || fit < sizeMargin(claim.figure, statement.figure)) return false;
  // The source says nothing of parking when it says what postage cost.
  const isOfOtherThing =
    (replacesANoun(pairing) === 1 && ourNouns.some(({ where }) => where === "nowhere")) ||
    nameOtherThings(claim, statement, fit, reading);
  if (isOfOtherThing) return false;
  if (!pair || claim.figure.max !== undefined) return true;
  return (
    pairOf(statement)?.values.some((value, i) => value === pair.values[i] && value !== statement.figure.value) ?? false
  );
}

/** In a plain sentence, another owner or another named thing is no paraphrase, whatever else agrees. */
function isPlainlyOther({ question, claim, statement, fit, reading, ownership }: Pairing): boolean {
  return (
    sentenceKindOf(question) === "plain" && (ownership === "other" || nameOtherThings(claim, statement, fit, reading))
  );
}

/** "Over 300" is true of any large number, so it needs one that is close, or plainly of its subject. */
function isBoundByChance(pairing: Pairing): boolean {
  const { agreement, claim, statement, fit } = pairing;
  return (
    agreement === "loosely" && powersApart(pairing) > CLOSE_BOUND && (fit < FIRM_FIT || !areAlike(claim, statement))
  );
}

export function candidateOf(pairing: Pairing): Candidate {
  const { question, claim, statement, reading, agreement, fit, period, opposed } = pairing;
  const { figure, timing, sentence } = statement;
  const isRelated = standsFor(statement, claim) && !isPlainlyOther(pairing);
  const isSame = isRelated && !opposed;
  const date = reading.dates.find(({ time }) => time === timing.time);
  return {
    at: statement,
    amount: figure,
    display: textOf(sentence.tokens, figure.outer),
    place: reading.placeOf(sentence),
    agreement,
    score: fit,
    supports: isSame && !isBoundByChance(pairing),
    firm: isSame && (agreement ? fit >= FIRM_FIT : couldContradict(pairing)),
    period,
    isDated: question.isDated && !timing.loose,
    when: date ? reading.document.text.slice(date.start, date.end) : null,
    lastDay: null,
    isReversed: isReversed(claim, statement),
    opposed: isRelated ? opposed : null,
    cell: null,
  };
}

/** Whether a statement is plainly about what the claim is, and shows what is wrong with it. */
function corrects(pairing: Pairing): boolean {
  const { agreement, fit, ourNouns } = pairing;
  const candidate = fit >= FIRM_FIT ? candidateOf(pairing) : null;
  if (!candidate) return false;
  if (agreement)
    return candidate.opposed !== null || (candidate.firm && (candidate.isReversed || isMisdated(candidate)));
  return candidate.firm && ourNouns.length > 0 && ourNouns.every(({ where }) => where === "clause");
}

/** The statement that the signals favour, or null when the claim is likelier to be about none of them. */
export function likeliestStatement(question: Question, pairings: readonly Pairing[]): Candidate | null {
  const { ofStatement, ofNone } = SCORERS[SENTENCE_KINDS.indexOf(sentenceKindOf(question))];
  const ranked = pairings
    .map((pairing) => ({ pairing, score: ofStatement(pairing) }))
    .sort((a, b) => b.score - a.score);
  const favourite = ranked[0]?.score > ofNone(question) ? candidateOf(ranked[0].pairing) : null;
  if (favourite && (favourite.firm || (favourite.supports && favourite.agreement))) return favourite;
  // The claim fails either way, and a correction is of more use than "unverified".
  const correction = ranked.find(({ pairing }) => corrects(pairing));
  return correction ? candidateOf(correction.pairing) : favourite;
}
