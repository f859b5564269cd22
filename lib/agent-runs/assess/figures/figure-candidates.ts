import { type Figure, isExactCount, isMultiple } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { before, hasWord, termsIn, wording } from "../../claims/tokens";
import { type Reading, readingsOf, readingTermsOf } from "../../evidence/readings";
import type { Step } from "../../evidence/step";
import { stepTerms } from "../../evidence/step-terms";
import { NOT_TESTS } from "../../knowledge/checks";
import { EARLIER } from "../../knowledge/grammar";
import { COMPARATIVES, MONEY_LABELS, PLAIN_NOUNS, SHARE_LABELS } from "../../knowledge/measures";
import { term } from "../../text/terms";
import { phrasePattern } from "../../text/word-list";
import { agrees, readingsNear, UNITS_BY_TERM } from "./figure-match";

/** A reading, and the words of the claim that describe it. */
export interface Candidate {
  reading: Reading;
  step: Step;
  /** It has the figure's value. */
  agrees: boolean;
  /** Words of the claim in its label. */
  named: string[];
  /** Those, and the ones in its row or in the call. */
  hits: ReadonlySet<string>;
}

/** How many steps back a figure is looked for by its name. */
export const STEPS_SEARCHED = 30;
/** Once a reading has both the value and the name, only this many older steps can still hold a better one. */
const STEPS_PAST_A_MATCH = 3;
const TEST = term("test");
const SHORT_CALL = 40;
const CODE_LINE = /^\s*(\d+[→\t:]|[+-] )|[;{]$|\b(const|let|def|return|assert)\b/;
/** A line of `ls -l` gives a size, and counts nothing. */
const FILE_LISTED = /^[-dl][-rwx]{9}/;
const POINTS_BACK = phrasePattern("on it, for it, in it, its");
const OF_THE_PAST = phrasePattern("from, was, were, had, started, first, then, vs, old, _ to _, _ → _, _ -> _");

/** The readings that have the figure's value or some of its words, from the latest step back. */
export function candidatesFor(figure: Figure, statement: Statement, steps: readonly Step[]): Candidate[] {
  const context = [...figure.terms, ...termsIn(statement.leadIn)];
  // "Accuracy on it" is of the row that the statement before named.
  const referred = statement.previous && POINTS_BACK.test(statement.words) ? termsIn(statement.previous.asserted) : [];
  const isWholeCount = isExactCount(figure) && figure.value < 100;
  const candidates: Candidate[] = [];
  let last = steps.length - 1;
  for (let at = 0; at <= last; at += 1) {
    const step = steps[at];
    const readings = readingsOf(step);
    if (!readings.length) continue;
    const readingTerms = readingTermsOf(step);
    const inOutput = context.filter((word) => readingTerms.has(word));
    const agreeing = readingsNear(figure, readings).filter((reading) => agrees(figure, reading));
    if (!inOutput.length && !agreeing.length && readings.length > 2) continue;
    const inCall = wordsInCall(context, inOutput, step);
    const isNamedByCall = inCall.length > 0 && readings.length <= 2;
    for (const reading of inOutput.length || isNamedByCall ? readings : agreeing) {
      const own = inOutput.filter((word) => reading.label.includes(word) || reading.row.includes(word));
      if (own.length && referred.length) own.push(...referred.filter((word) => reading.row.includes(word)));
      // A whole count that is only the rounding of some unrelated fraction is a coincidence.
      const isCoincidence =
        !own.length && isWholeCount && reading.label.length > 0 && !Number.isInteger(reading.value) && !reading.unit;
      const hasValue = !isCoincidence && agreeing.includes(reading);
      if (!hasValue && !own.length && !isNamedByCall) continue;
      const named = reading.label.filter((word) => figure.terms.includes(word));
      candidates.push({ reading, step, agrees: hasValue, named, hits: new Set([...own, ...inCall]) });
      if (!hasValue || !named.length) continue;
      // No older reading can fit better than one that has every word of the claim.
      last = Math.min(last, context.every((word) => own.includes(word)) ? at : at + STEPS_PAST_A_MATCH);
    }
  }
  return candidates;
}

/**
 * A short call says what its output is about: `select count(*) from customers`. But a word that is printed beside some
 * of its readings is about those alone.
 */
function wordsInCall(words: readonly string[], inOutput: readonly string[], step: Step): string[] {
  const { request } = stepTerms(step);
  const isOfSome = (word: string): boolean =>
    inOutput.includes(word) && readingsOf(step).some(({ row }) => row.includes(word));
  return request.size <= SHORT_CALL ? words.filter((word) => request.has(word) && !isOfSome(word)) : [];
}

/** The one that the claim describes best. Of equals, the latest, and a printed one before a derived one. */
export function bestOf(candidates: readonly Candidate[]): Candidate | undefined {
  const score = ({ named, hits, reading }: Candidate): number =>
    hits.size + named.length - (reading.derived ? 0.5 : 0) - reading.label.length / 100;
  return candidates.reduce<Candidate | undefined>(
    (best, next) => (!best || score(next) > score(best) ? next : best),
    undefined,
  );
}

/** The reading that the claim's words point at, where that has another value than the figure. */
export function rivalOf(
  figure: Figure,
  statement: Statement,
  candidates: readonly Candidate[],
  match: Candidate | undefined,
): Candidate | undefined {
  // The words of "$35 higher than the balance" name what is compared, and not the $35.
  const isAGap = hasWord(statement.asserted.slice(figure.at + 1, figure.at + 3), COMPARATIVES);
  // So do those round the whole that opens "of 164 tests, 2 failed".
  const opensAsAWhole = / [:,(] of $|^ of $/.test(wording(before(statement.asserted, figure.at, 2)));
  if (match && (figure.isWhole || opensAsAWhole || isAGap || candidates.some(isBareNumber))) return undefined;
  // In "1,250 of 5,000", the words of the claim may well name the whole.
  const whole = match && statement.figures.find(({ isWhole, at }) => isWhole && at > figure.at);
  const rivals = candidates.filter(
    (other) => !other.agrees && isSameSort(figure, other) && other.reading.value !== whole?.value,
  );
  return bestOf(
    rivals.filter((rival) =>
      match ? outranks(rival, match, figure, statement) : isNamedInFull(rival) && isTelling(rival, figure),
    ),
  );
}

/** Whether the claim says nothing that the reading's own words do not. */
export function isExactly(rival: Candidate, { terms }: Figure): boolean {
  return terms.every((word) => rival.hits.has(word));
}

/** A calculator's answer can be the figure for anything. */
function isBareNumber({ agrees, step }: Candidate): boolean {
  return agrees && /^[\d.\s-]+$/.test(step.output) && /\d ?[-+*/] ?[\d(]/.test(step.request);
}

function isSameSort(figure: Figure, { reading, hits, named }: Candidate): boolean {
  if (CODE_LINE.test(reading.line) || (!figure.unit && FILE_LISTED.test(reading.line))) return false;
  if (isMultiple(figure)) return reading.unit === "x" || reading.label.some((word) => figure.terms.includes(word));
  if (figure.kind === "percent")
    return (
      reading.unit === "%" ||
      (!reading.unit && (!Number.isInteger(reading.value) || reading.label.some((word) => SHARE_LABELS.has(word))))
    );
  if (reading.unit === "%" || (reading.derived === "count" && figure.kind !== "count")) return false;
  // "1,377 orders were refunded" is about the line that says "refunded", though no line says "orders".
  const isPlainlyCounted =
    !reading.derived &&
    figure.counted.every((word) => PLAIN_NOUNS.has(word)) &&
    named.some((word) => !PLAIN_NOUNS.has(word)) &&
    named.length === reading.label.length;
  return !figure.counted.length || isPlainlyCounted || figure.counted.some((word) => hits.has(word));
}

function isNamedInFull({ reading: { label }, hits }: Candidate): boolean {
  return (
    hits.size > 0 &&
    label.every((word) => hits.has(word) || PLAIN_NOUNS.has(word) || MONEY_LABELS.has(word) || UNITS_BY_TERM.has(word))
  );
}

/** "Rows" alone does not say which figure is meant, unless the claim says no more. */
function isTelling(rival: Candidate, figure: Figure): boolean {
  return rival.named.some((word) => !PLAIN_NOUNS.has(word)) || isExactly(rival, figure);
}

function outranks(rival: Candidate, match: Candidate, figure: Figure, statement: Statement): boolean {
  if (![...match.hits].every((word) => rival.hits.has(word))) return false;
  const [own, other] = [match.reading, rival.reading];
  // A size or a time is not what was meant by a count, nor the other way round.
  if (!own.unit !== !other.unit && figure.kind !== "percent") return false;
  if (figure.kind === "money" && namesMoney(own) && !namesMoney(other) && !rival.named.length) return false;
  if (figure.counted[0] === TEST && other.label.includes(TEST) && own.label.some((word) => NOT_TESTS.has(word)))
    return rival.step === match.step && match.named.length === 0;
  const sameLabel = own.label.join() === other.label.join();
  if (rival.hits.size === match.hits.size && rival.named.length <= match.named.length) {
    return sameLabel && own.row.join() === other.row.join() && supersedes(rival, match, figure, statement);
  }
  // A count that was worked out here is trusted only over a match that has none of the words.
  if (other.derived && (match.hits.size > 0 || !own.derived)) return false;
  const isOfSomethingElse = (words: readonly string[], others: readonly string[]): boolean =>
    words.some((word) => !match.hits.has(word) && !others.includes(word));
  if (sameLabel) return rival.step !== match.step || !own.row.length || isOfSomethingElse(own.row, other.row);
  return (
    !isOfTheSameThing(rival, match, figure) &&
    isBetterNamed(rival, match, figure) &&
    isOfSomethingElse(own.label, other.label)
  );
}

function namesMoney({ label, row }: Reading): boolean {
  return [...label, ...row].some((word) => MONEY_LABELS.has(word));
}

/** The rival has the claim's words only because it stands beside the match, or is the whole that the match is part of. */
function isOfTheSameThing(rival: Candidate, { reading: own }: Candidate, figure: Figure): boolean {
  // Neither reading is what the claim names, where all that it shares with one is a word such as "tests".
  if (own.line === rival.reading.line && rival.named.every((word) => own.row.includes(word))) return true;
  // In "410 images have no label", the line that counts all the images is the whole, and no rival.
  return (
    figure.at === 0 &&
    rival.reading.value > own.value &&
    !isExactly(rival, figure) &&
    rival.named.every((word) => figure.counted[0] === word)
  );
}

function isBetterNamed(rival: Candidate, match: Candidate, figure: Figure): boolean {
  const isRecent = rival.step.order >= match.step.order - STEPS_PAST_A_MATCH;
  const isDescribed = isNamedInFull(rival) || rival.named.length >= 2 || match.named.length > 0;
  return isRecent && isDescribed && rival.named.length > 0 && isTelling(rival, figure);
}

/** The same call, made again, gave a newer value, and the claim is not about the old one. */
function supersedes(
  rival: Candidate,
  match: Candidate,
  figure: Figure,
  { sentence, sentenceWords, cells }: Statement,
): boolean {
  const isRepeat = rival.step.order > match.step.order && rival.step.request === match.step.request;
  if (!isRepeat || cells || hasWord(sentence, EARLIER) || OF_THE_PAST.test(sentenceWords)) return false;
  return !readingsOf(rival.step).some((reading) => agrees(figure, reading));
}
