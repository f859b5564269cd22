import { isInCapitals } from "../../text/capitals";
import { isJoined, lowerAt, pastHyphen } from "../../text/token";
import { REFERENCE_WORDS } from "../../vocabulary/non-claims";
import { ORDINAL_SUFFIXES } from "../../vocabulary/numbers";
import { isMeasured, type Reader } from "./reader";

const FISCAL_PERIOD = /^(q[1-4]|h[12]|fy\d*)$/;
const VERSION_NUMBER = /^\d{1,3}\.\d\d?\.\d\d?$/;
const NAME_AFTER_A_DIGIT = /^(d|D|pl|[A-Z]{2})$/;
const LONGEST_CODE = 9;

/** "I-35", "OPS-2291", "v5.2", "VAT GB 318 4471 02". */
export const numberAfterLetters: Reader = (tokens, at) => {
  const { kind, text, lower } = tokens[at];
  if (kind !== "word" || FISCAL_PERIOD.test(lower)) return 0;
  if (!isInCapitals(tokens[at]) && !/\d/.test(lower)) return 0;
  const isDotted = /\d$/.test(lower) && lowerAt(tokens, at + 1) === "." && isJoined(tokens, at + 2);
  const joins = isDotted || pastHyphen(tokens, at + 1) > at + 1;
  const isCountryCode =
    text.length === 2 && REFERENCE_WORDS.has(lowerAt(tokens, at - 1)) && isInCapitals(tokens[at - 1]);
  let to = at + (joins ? 2 : 1);
  if (!(joins || isCountryCode) || tokens[to]?.kind !== "number" || isMeasured(tokens, to)) return 0;
  while (to < at + LONGEST_CODE && tokens[pastHyphen(tokens, to)]?.kind === "number") to = pastHyphen(tokens, to) + 1;
  return to;
};

/** "3PL", "5G", "1080×1350", "2.4.1". */
export const lettersAfterNumber: Reader = (tokens, at) => {
  if (tokens[at].kind !== "number") return 0;
  if (VERSION_NUMBER.test(tokens[at].lower)) return isMeasured(tokens, at) ? 0 : at + 1;
  if (!isJoined(tokens, at + 1)) return 0;
  const { lower, text } = tokens[at + 1];
  if (lower === "×" && isJoined(tokens, at + 2) && tokens[at + 2].kind === "number") return at + 3;
  if (text === "G" || /^x\d+$/.test(text)) return at + 2;
  const isName = tokens[at].lower.length === 1 && NAME_AFTER_A_DIGIT.test(text) && !ORDINAL_SUFFIXES.has(lower);
  return isName && !isMeasured(tokens, at) ? at + 2 : 0;
};

/** "Under-16s". */
export const ageGroup: Reader = (tokens, at) => {
  if (tokens[at].kind !== "number" || lowerAt(tokens, at + 1) !== "s") return 0;
  const bound = lowerAt(tokens, at - 1 - Number(lowerAt(tokens, at - 1) === "-"));
  return (bound === "under" || bound === "over") && !isMeasured(tokens, at) ? at + 2 : 0;
};
