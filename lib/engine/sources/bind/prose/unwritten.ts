import type { FigureClaim } from "../../../extract/claim";
import type { Sentence } from "../../../text/document";
import { lowerAt, overlaps, pastHyphen, type Token } from "../../../text/token";
import { CARDINALS, ORDINALS } from "../../../vocabulary/numbers";
import { UNIT_SPELLINGS, UNITS } from "../../../vocabulary/units";
import { wordSet } from "../../../vocabulary/word-table";
import type { Place } from "../../read/place";
import type { ProseReading } from "../../read/read-prose";
import { termsIn } from "../context";
import { overlap, tellingWords } from "../slots";
import { headsOf, kinship } from "../word-fit";

/** After these, "a year" is a length of time, and not a rate. */
const BEFORE_A_LENGTH = wordSet(
  "for in to within after about around just only over under takes took last lasts lasted half",
);
const AGREEMENTS = wordSet("contract agreement plan subscription commitment term membership");
const NONE = wordSet("no zero free without waive waived");
/** A month is not a whole number of days or weeks. */
const CALENDAR_SLACK = 0.02;
/** A smaller number is there by chance more often, so its sentence must share more words. */
const SMALL_NUMBER = 10;

/** The seconds in "a week", "a full year", "an annual contract" or "half an hour". */
function lengthAt(tokens: readonly Token[], at: number): number | null {
  const before = lowerAt(tokens, at - 1);
  if (tokens[at].lower === "annual" && AGREEMENTS.has(lowerAt(tokens, at + 1))) return UNITS.year.size;
  const isWhole = /^(full|whole)$/.test(lowerAt(tokens, at + 1));
  if (!/^an?$/.test(tokens[at].lower) || !(isWhole || BEFORE_A_LENGTH.has(before))) return null;
  const unit = UNIT_SPELLINGS.at(tokens, at + 1 + Number(isWhole))?.meaning;
  return unit?.dimension === "time" ? unit.size / (before === "half" ? 2 : 1) : null;
}

function givesLength({ figure: { unit, value }, sentence }: FigureClaim, { tokens }: Sentence): boolean {
  if (unit?.dimension !== "time") return false;
  const isSame = (_: Token, at: number): boolean =>
    Math.abs((lengthAt(tokens, at) ?? 0) / (value * unit.size) - 1) < CALENDAR_SLACK;
  return tokens.some(isSame) && overlap(sentence.tokens, tokens) > 0;
}

/** "0% financing" and "zero-interest", where the source has "no interest" or "interest-free". */
function givesNone({ figure, subject }: FigureClaim, sentence: Sentence): boolean {
  if (figure.value !== 0) return false;
  const [{ tokens }, terms, heads] = [sentence, termsIn(sentence), headsOf(subject.words)];
  const isMeant = (at: number): boolean =>
    lowerAt(tokens, at) === "interest" || heads.some(({ term }) => terms[at] && kinship(term, terms[at]) > 0);
  return tokens.some(({ lower }, at) => NONE.has(lower) && [pastHyphen(tokens, at + 1), at - 2].some(isMeant));
}

/** "His 16th goal", "version 3.8" and "the two of you" are no claims, and yet they give their numbers. */
function givesNumber(claim: FigureClaim, sentence: Sentence, { figures, dates }: ProseReading): boolean {
  const { figure } = claim;
  if (figure.hedge || figure.max !== undefined || (figure.kind !== "count" && figure.form !== "ordinal")) return false;
  const isRead = (token: Token): boolean => [...figures, ...dates].some((each) => overlaps(each, token));
  const isSame = ({ lower, kind }: Token): boolean =>
    (kind === "number" ? Number(lower) : (CARDINALS.get(lower) ?? ORDINALS.get(lower))) === figure.value;
  // The number of a list's item opens its line.
  const given = sentence.tokens.some((token, at) => at > 0 && isSame(token) && !isRead(token));
  const ours = tellingWords(claim.sentence.tokens.filter((token) => !isSame(token)));
  const shared = [...tellingWords(sentence.tokens)].filter((word) => ours.has(word)).length;
  return given && shared >= (figure.value < SMALL_NUMBER ? 2 : 1);
}

/** Where a source gives the figure in words that are not read as one. */
export function unwrittenPlace(claim: FigureClaim, passages: readonly ProseReading[]): Place | null {
  for (const reading of passages) {
    const { document, placeOf } = reading;
    const found = document.sentences.find(
      (sentence) => givesLength(claim, sentence) || givesNone(claim, sentence) || givesNumber(claim, sentence, reading),
    );
    if (found) return placeOf(found);
  }
  return null;
}
