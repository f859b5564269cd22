import { isInCapitals } from "../../text/capitals";
import { isJoined, lowerAt, pastHyphen, tokenBefore, type Token } from "../../text/token";
import { MONTHS } from "../../values/date-parts";
import {
  CODE_WORDS,
  DOUBTFUL_REFERENCES,
  HYPHENATED_LABELS,
  NUMBER_MARKS,
  NUMBERED_NAMES,
  PLATFORMS,
  POINTING_WORDS,
  REFERENCE_WORDS,
} from "../../vocabulary/non-claims";
import { countsPlural, countsSomething, isMeasured, ONE_OR_TWO_DIGITS, type Reader } from "./reader";

// In this file `at` is the token after the label, and `number` the digits. A mark may come between: "issue #27".

const LARGEST_LABEL = 30;
/** As in "Tier 1" to "Tier 4". */
const LARGEST_GRADE = 4;
const LARGEST_VERSION = 100;
const LONGEST_REFERENCE = 8;

/** "Board paper 3: Trading". */
function numbersTitle(tokens: readonly Token[], at: number, number: number): boolean {
  const opensSentence = at <= 3 && tokenBefore(tokens, at)?.kind === "word";
  const endsInColon = lowerAt(tokens, number + 1) === ":" && !isJoined(tokens, number + 2);
  return opensSentence && endsInColon && ONE_OR_TWO_DIGITS.test(tokens[number].lower);
}

/** The word before the number may be a label, but here it ends a phrase of its own: "on the web 4000 people". */
function onlyPrecedes(tokens: readonly Token[], number: number): boolean {
  const label = tokens[number - 1];
  const value = Number(tokens[number].lower);
  if (NUMBERED_NAMES.has(label.lower)) return false;
  if (PLATFORMS.has(label.lower) && value > LARGEST_VERSION) return true;
  if (label.capital) return false;
  const isPointedAt = POINTING_WORDS.has(lowerAt(tokens, number - 2));
  if (isPointedAt && (value > LARGEST_GRADE || /^(year|week|day)$/.test(label.lower))) return true;
  return value > LARGEST_LABEL && countsSomething(tokens, number);
}

/** "Meeting ID: 842", "my extension is 3318". */
function isCodeAfter(tokens: readonly Token[], at: number): boolean {
  return /^(:|is)$/.test(lowerAt(tokens, at - 1)) && CODE_WORDS.has(lowerAt(tokens, at - 2));
}

/** A mark needs no label in "#20417", "Harbour Trust, No. 12" or an opening "#3:". */
function isSerial(tokens: readonly Token[], at: number, number: number): boolean {
  if (number === at || tokens[at].lower === ".") return false;
  const followsName = lowerAt(tokens, at - 1) === "," && tokens[at].capital;
  const opensItem = at === 0 && lowerAt(tokens, number + 1) === ":";
  return followsName || opensItem || /^\d{4,}$/.test(tokens[number].lower);
}

/** "Order 12" is a label, and "order 12 boxes" a count. */
function isDoubtfulWordALabel(tokens: readonly Token[], number: number): boolean {
  const label = tokens[number - 1];
  const earlier = tokens[number - 2];
  const digits = tokens[number].lower;
  if (/^20\d\d$/.test(digits)) return false;
  const value = Number(digits);
  if (!label.capital) {
    if (label.lower === "type" && value <= LARGEST_GRADE) return true;
    return value <= LARGEST_LABEL && !countsPlural(tokens, number);
  }
  const isMidSentence = earlier?.kind === "word" && !earlier.capital;
  // "920 Level 2 ports".
  const followsCount = earlier?.kind === "number" && value <= LARGEST_LABEL;
  return isMidSentence || followsCount || value <= LARGEST_GRADE || !countsPlural(tokens, number);
}

function labelsNumber(tokens: readonly Token[], at: number, number: number): boolean {
  if (isSerial(tokens, at, number) || isCodeAfter(tokens, at) || numbersTitle(tokens, at, number)) return true;
  const label = tokenBefore(tokens, at);
  if (!label || !REFERENCE_WORDS.has(label.lower) || label.possessive) return false;
  if (number > at) return true;
  if (tokens[number].lower.includes(",") || onlyPrecedes(tokens, number)) return false;
  return !DOUBTFUL_REFERENCES.has(label.lower) || isDoubtfulWordALabel(tokens, number);
}

/** The dash of "slides 11–13", or the "of" of "page 2 of 9". */
function joinsAnotherNumber(tokens: readonly Token[], join: number, label: string): boolean {
  if (tokens[join + 1]?.kind !== "number" || isMeasured(tokens, join + 1)) return false;
  const { lower } = tokens[join];
  if (/^[-–:/]$/.test(lower)) return isJoined(tokens, join + 1);
  if (!/^(of|and|through)$/.test(lower) || countsSomething(tokens, join + 1)) return false;
  return tokens[join + 2]?.kind !== "word" || label.endsWith("s");
}

/** "Step 2", "issue #27", "slides 11–13", "Company no. 11834420". */
export const reference: Reader = (tokens, at) => {
  let number = at;
  while (number < at + 2 && NUMBER_MARKS.has(lowerAt(tokens, number))) number++;
  if (tokens[number]?.kind !== "number" || !labelsNumber(tokens, at, number) || isMeasured(tokens, number)) return 0;
  const label = lowerAt(tokens, at - 1);
  let to = number + 1;
  while (to < number + LONGEST_REFERENCE && (tokens[to]?.kind === "number" || joinsAnotherNumber(tokens, to, label)))
    to++;
  return to;
};

/** The hyphen of "tier-1" or "day-30". */
export const hyphenatedLabel: Reader = (tokens, at) => {
  const isLabelled = pastHyphen(tokens, at) > at && HYPHENATED_LABELS.has(lowerAt(tokens, at - 1));
  return isLabelled && tokens[at + 1].kind === "number" && lowerAt(tokens, at + 2) !== "%" ? at + 2 : 0;
};

/** "Easy as 1, 2, 3", "(2/7)" in a thread, and "(1) … (2) …" in a running sentence. */
export const enumeration: Reader = (tokens, at) => {
  const { kind, lower } = tokens[at];
  if (lower === "1" && lowerAt(tokens, at + 2) === "2" && lowerAt(tokens, at + 4) === "3") return at + 5;
  const opensInBracket = at <= 1 && /^[[(]$/.test(lowerAt(tokens, 0));
  if (opensInBracket && kind === "number" && lowerAt(tokens, at + 1) === "/") return at + 3;
  if (!/^[1-9]$/.test(lower) || lowerAt(tokens, at + 1) !== ")") return 0;
  const before = at - 1 - Number(lowerAt(tokens, at - 1) === "(");
  return before < 0 || /^[:;,]$|^and$/.test(tokens[before].lower) ? at + 1 : 0;
};

/** "4.1 Membership". */
function isSectionNumber([{ lower }]: readonly Token[]): boolean {
  return /^\d\d?\.\d\d?$/.test(lower);
}

/** "02 Test your formula", but not "02 March" or "07 Customers". */
function isStepNumber(tokens: readonly Token[]): boolean {
  const next = lowerAt(tokens, 1);
  return /^0\d$/.test(tokens[0].lower) && !MONTHS.has(next) && !/[^su]s$/.test(next);
}

export const outlineNumber: Reader = (tokens, at) => {
  if (at > 0 || tokens[0].kind !== "number" || !(isSectionNumber(tokens) || isStepNumber(tokens))) return 0;
  const opensHeading = tokens[1]?.capital && !isInCapitals(tokens[1]);
  return opensHeading && !isMeasured(tokens, 0) ? 1 : 0;
};
