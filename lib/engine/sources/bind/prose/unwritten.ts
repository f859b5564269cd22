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
const LONG = /^(hour|day|week|month|year|decade)long$/;
const NONE = wordSet("no zero free without waive waived");
/** A month is not a whole number of days or weeks. */
const CALENDAR_SLACK = 0.02;
/** A smaller number is there by chance more often, so its sentence must share more words. */
const SMALL_NUMBER = 10;

/** The seconds in "a week", "a full year", "week-long", "an annual contract" or "half an hour". */
function lengthAt(tokens: readonly Token[], at: number): number | null {
  const before = lowerAt(tokens, at - 1);
  const long = LONG.exec(tokens[at].lower + (lowerAt(tokens, at + 1) === "-" ? lowerAt(tokens, at + 2) : ""));
  if (long) return UNITS[long[1]].size;
  if (tokens[at].lower === "annual" && AGREEMENTS.has(lowerAt(tokens, at + 1))) return UNITS.year.size;
  if (before === "first" && tokens[at].lower === "year") return UNITS.year.size;
  const isWhole = /^(full|whole)$/.test(lowerAt(tokens, at + 1));
  if (!/^an?$/.test(tokens[at].lower) || !(isWhole || BEFORE_A_LENGTH.has(before))) return null;
  const unit = UNIT_SPELLINGS.at(tokens, at + 1 + Number(isWhole))?.meaning;
  return unit?.dimension === "time" ? unit.size / (before === "half" ? 2 : 1) : null;
}

/** "Quarterly" gives "every three months", and no other three months. */
function intervalAt(tokens: readonly Token[], at: number): number | null {
  const isQuarterly =
    tokens[at].lower === "quarterly" || (tokens[at].lower === "every" && lowerAt(tokens, at + 1) === "quarter");
  return isQuarterly ? 3 * UNITS.month.size : null;
}

function givesLength({ figure: { unit, value, outer }, sentence }: FigureClaim, { tokens }: Sentence): boolean {
  if (unit?.dimension !== "time") return false;
  const isInterval = lowerAt(sentence.tokens, outer.from - 1) === "every";
  const isSame = (_: Token, at: number): boolean =>
    Math.abs((lengthAt(tokens, at) ?? (isInterval ? intervalAt(tokens, at) : null) ?? 0) / (value * unit.size) - 1) <
    CALENDAR_SLACK;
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

/** "50% off", where the source cuts a price in half. */
function givesHalf({ figure, sentence }: FigureClaim, { tokens }: Sentence): boolean {
  const isHalved = ({ lower }: Token, at: number): boolean =>
    /^halve[sd]?$/.test(lower) ||
    (lower === "half" && /^(in|by)$/.test(lowerAt(tokens, at - 1)) && !/^an?$/.test(lowerAt(tokens, at + 1)));
  return (
    figure.kind === "percent" && figure.value === 50 && tokens.some(isHalved) && overlap(sentence.tokens, tokens) > 0
  );
}

/** "His 16th goal", "version 3.8" and "the first two months" are no claims, and yet they give their numbers. */
function givesNumber(claim: FigureClaim, sentence: Sentence, { figures, dates }: ProseReading): boolean {
  const { figure } = claim;
  if (figure.max !== undefined || figure.kind === "money" || figure.kind === "percent") return false;
  const read = [...figures, ...dates.filter(({ time }) => time.kind === "named")];
  const isRead = (token: Token): boolean => read.some((each) => overlaps(each, token));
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
      (sentence) =>
        givesLength(claim, sentence) ||
        givesNone(claim, sentence) ||
        givesHalf(claim, sentence) ||
        givesNumber(claim, sentence, reading),
    );
    if (found) return placeOf(found);
  }
  return null;
}
