import { type Figure, isMultiple } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { before, hasWord, wording } from "../../claims/tokens";
import type { Reading } from "../../evidence/reading";
import { readingsOf } from "../../evidence/readings";
import { NOT_TESTS } from "../../knowledge/checks";
import { EARLIER } from "../../knowledge/grammar";
import { COMPARATIVES, MONEY_LABELS, PLAIN_NOUNS, SHARE_LABELS } from "../../knowledge/measures";
import { areAlike } from "../../text/short-lists";
import { term } from "../../text/terms";
import { phrasePattern } from "../../text/word-list";
import { bestOf, type Candidate, STEPS_PAST_A_MATCH } from "./figure-candidates";
import { agrees, UNITS_BY_TERM } from "./figure-match";

const GUESS = /\b(estimat(e|es|ed)|expect(s|ed)?|guess(es|ed)?|reckons?|thinks?) /i;
const SETS_AGAINST = phrasePattern("than, not, instead, against, vs, ticket, said, says, of _, of the _");
const TEST = term("test");
const CODE_LINE = /^\s*(\d+[→\t:]|[+-] )|[;{]$|\b(const|let|def|return|assert)\b/;
/** A line of `ls -l` gives a size, and counts nothing. */
const FILE_LISTED = /^[-dl][-rwx]{9}/;
const OF_THE_PAST = phrasePattern("from, was, were, had, started, first, then, vs, old, _ to _, _ → _, _ -> _");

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
  return bestOf(
    candidates,
    (other) =>
      !other.agrees &&
      other.reading.value !== whole?.value &&
      (match ? outranks(other, match, figure, statement) : isNamedInFull(other) && isTelling(other, figure)) &&
      isSameSort(figure, other),
  );
}

/** Whether the claim says nothing that the reading's own words do not. */
export function isExactly(rival: Candidate, { terms }: Figure): boolean {
  return terms.every((word) => rival.hits.includes(word));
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
  return !figure.counted.length || isPlainlyCounted || figure.counted.some((word) => hits.includes(word));
}

function isNamedInFull({ reading: { label }, hits }: Candidate): boolean {
  return (
    hits.length > 0 &&
    label.every(
      (word) => hits.includes(word) || PLAIN_NOUNS.has(word) || MONEY_LABELS.has(word) || UNITS_BY_TERM.has(word),
    )
  );
}

/** "Rows" alone does not say which figure is meant, unless the claim says no more. */
function isTelling(rival: Candidate, figure: Figure): boolean {
  return rival.named.some((word) => !PLAIN_NOUNS.has(word)) || isExactly(rival, figure);
}

function outranks(rival: Candidate, match: Candidate, figure: Figure, statement: Statement): boolean {
  if (!match.hits.every((word) => rival.hits.includes(word))) return false;
  const [own, other] = [match.reading, rival.reading];
  // A size or a time is not what was meant by a count, nor the other way round.
  if (!own.unit !== !other.unit && figure.kind !== "percent") return false;
  if (figure.kind === "money" && namesMoney(own) && !namesMoney(other) && !rival.named.length) return false;
  if (figure.counted[0] === TEST && other.label.includes(TEST) && own.label.some((word) => NOT_TESTS.has(word)))
    return rival.step === match.step && match.named.length === 0;
  if (overtakesAGuess(rival, match, statement)) return true;
  const sameLabel = areAlike(own.label, other.label);
  if (rival.hits.length === match.hits.length && rival.named.length <= match.named.length) {
    return sameLabel && areAlike(own.row, other.row) && supersedes(rival, match, figure, statement);
  }
  // A count that was worked out here is trusted only over a match that has none of the words.
  if (other.derived && (match.hits.length > 0 || !own.derived)) return false;
  const isOfSomethingElse = (words: readonly string[], others: readonly string[]): boolean =>
    words.some((word) => !match.hits.includes(word) && !others.includes(word));
  if (sameLabel) return rival.step !== match.step || !own.row.length || isOfSomethingElse(own.row, other.row);
  return (
    !isOfTheSameThing(rival, match, figure) &&
    isBetterNamed(rival, match, figure) &&
    isOfSomethingElse(own.label, other.label)
  );
}

/** A ticket's "we estimate 1,200 duplicates" is no result, once the work has printed its own count of them. */
function overtakesAGuess(rival: Candidate, match: Candidate, { sentenceWords, previous }: Statement): boolean {
  const isResult = rival.step.order > match.step.order && !rival.step.readOnly && !rival.reading.derived;
  if (
    !isResult ||
    !match.step.readOnly ||
    !match.named.length ||
    !match.named.every((word) => rival.named.includes(word))
  )
    return false;
  const isSetAgainstIt =
    SETS_AGAINST.test(sentenceWords) || GUESS.test(sentenceWords) || GUESS.test(previous?.words ?? "");
  return GUESS.test(match.reading.line) && !isSetAgainstIt;
}

function namesMoney({ label, row }: Reading): boolean {
  const isOfMoney = (word: string): boolean => MONEY_LABELS.has(word);
  return label.some(isOfMoney) || row.some(isOfMoney);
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
  // A share counts nothing, so even "line" tells one column of a row from the next.
  const isNextColumn = figure.kind === "percent" && rival.reading.line === match.reading.line && !match.named.length;
  return isRecent && isDescribed && rival.named.length > 0 && (isNextColumn || isTelling(rival, figure));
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
