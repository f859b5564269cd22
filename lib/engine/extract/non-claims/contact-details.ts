import { lowerAt, tokenBefore, type Token } from "../../text/token";
import {
  BEFORE_AN_ADDRESS,
  LONG_STATE_CODES,
  PHONE_CUES,
  PHONE_MARKS,
  STREET_WORDS,
} from "../../vocabulary/non-claims";
import { countsPlural, countsSomething, isMeasured, type Reader } from "./reader";

const DOTTED_PHONE = /^\d{3}\.\d{3}\.\d{4}$/;
/** The lengths of the groups of digits: 334 is "312 555 0142". */
const PHONE_SHAPES = /^1?334$|^43[34]$/;
const PHONE = { mostTokens: 12, mostGroups: 6, fewestDigits: 7, mostDigits: 15 };
const LONGEST_STREET_NAME = 4;

function hasPhoneShape(groups: readonly string[], digits: string, opensWithPlus: boolean): boolean {
  if (digits.length < PHONE.fewestDigits || digits.length > PHONE.mostDigits || groups.length < 2) return false;
  if (digits[0] === "0" || (opensWithPlus && groups.length > 2)) return true;
  const shape = groups.map(({ length }) => length).join("");
  return PHONE_SHAPES.test(shape) || (shape === "34" && groups[0] === "555");
}

export const phoneNumber: Reader = (tokens, at) => {
  if (tokens[at].kind === "word") return 0;
  const groups: string[] = [];
  let to = 0;
  for (let i = at; i < at + PHONE.mostTokens && i < tokens.length && groups.length < PHONE.mostGroups; i++) {
    const { kind, lower } = tokens[i];
    if (kind === "number" && DOTTED_PHONE.test(lower)) return i + 1;
    if (kind === "number" && /^\d+$/.test(lower)) {
      groups.push(lower);
      to = i + 1;
    } else if (!PHONE_MARKS.has(lower) || (i === at && lower !== "+" && lower !== "(")) break;
  }
  const followsCue = PHONE_CUES.has(lowerAt(tokens, at - 1));
  const nearCue = followsCue || PHONE_CUES.has(lowerAt(tokens, at - 2));
  if (!to || (groups.length < 2 && !nearCue) || isMeasured(tokens, to - 1)) return 0;
  const digits = groups.join("");
  const isCued = followsCue || (nearCue && digits.length > 5);
  // "Mobile 4500" is no phone number, but "text 55055" and "dial 911" are.
  const isDialled = digits.length >= 3 && (groups.length > 1 || digits.length !== 4);
  if (isCued && isDialled && !countsSomething(tokens, to - 1)) return to;
  return hasPhoneShape(groups, digits, tokens[at].lower === "+") ? to : 0;
};

function isHouseNumber(tokens: readonly Token[], at: number): boolean {
  const isPlaced = tokenBefore(tokens, at)?.kind !== "word" || BEFORE_AN_ADDRESS.has(tokens[at - 1].lower);
  for (let i = at + 1; i <= at + LONGEST_STREET_NAME && tokens[i]?.capital; i++) {
    // "We offer 200 Google Drive integrations" is a count.
    if (i > at + 1 && STREET_WORDS.has(tokens[i].lower) && (isPlaced || !countsPlural(tokens, i))) return true;
  }
  return false;
}

function isPostcode(tokens: readonly Token[], at: number): boolean {
  if (at === 0 || !/^\d{4,5}$/.test(tokens[at].lower)) return false;
  const state = tokens[at - 1].text;
  if (!/^[A-Z]{2}$/.test(state) && !LONG_STATE_CODES.has(state)) return false;
  const followsTown = lowerAt(tokens, at - 2) === "," || tokens[at - 2]?.capital;
  return followsTown && (tokens[at + 1]?.kind !== "word" || tokens[at + 1].capital);
}

/** "410 Wexler Street", "IL 60607", "94.3 FM". */
export const address: Reader = (tokens, at) => {
  if (tokens[at].kind !== "number") return 0;
  const isFrequency = lowerAt(tokens, at + 1) === "fm" && !countsPlural(tokens, at + 1);
  return isFrequency || isHouseNumber(tokens, at) || isPostcode(tokens, at) ? at + 1 : 0;
};
