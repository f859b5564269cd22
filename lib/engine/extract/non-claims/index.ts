import { isJoined, lowerAt, pastHyphen, type Run, type Token } from "../../text/token";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import {
  BEFORE_A_LENGTH,
  BEFORE_AN_ADDRESS,
  BEFORE_AT_A_TIME,
  CLOCK_WORDS,
  CODE_WORDS,
  DOUBTFUL_REFERENCES,
  HYPHENATED_LABELS,
  IDIOMS,
  NUMBER_MARKS,
  NUMBERED_NAMES,
  OPENING_DAYS,
  PHONE_CUES,
  PHONE_MARKS,
  PLATFORMS,
  POINTING_WORDS,
  REFERENCE_WORDS,
  STREET_WORDS,
  TIME_JOINS,
  UNMARKED_PLURALS,
  VERBS_IN_S,
  WEEKDAYS,
} from "../../vocabulary/non-claims";
import { ORDINAL_SUFFIXES, SCALE_SUFFIXES, SCALE_WORDS } from "../../vocabulary/numbers";
import { UNIT_SPELLINGS } from "../../vocabulary/units";

/** Each reader gives the index after the digits that it explains, or 0. */
type Reader = (tokens: readonly Token[], at: number) => number;

const ON_THE_QUARTER = /^[012]?\d\.(00|15|30|45)$/;
const NAME_AFTER_A_DIGIT = /^(d|D|pl|[A-Z]{2})$/;
const LARGEST_LABEL = 30;

function isMeasured(tokens: readonly Token[], at: number): boolean {
  const next = lowerAt(tokens, pastHyphen(tokens, at + 1));
  if (next === "%" || next === "percent" || next === "+" || SCALE_WORDS.has(next)) return true;
  return (
    (isJoined(tokens, at + 1) && SCALE_SUFFIXES.has(next)) ||
    UNIT_SPELLINGS.at(tokens, pastHyphen(tokens, at + 1)) !== null
  );
}

function countsPlural(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1];
  if (next?.kind !== "word" || next.capital) return false;
  return UNMARKED_PLURALS.has(next.lower) || (/[^su]s$/.test(next.lower) && !VERBS_IN_S.has(next.lower));
}

/** A plural follows, perhaps after adjectives: "300 new paying customers". */
function countsSomething(tokens: readonly Token[], at: number): boolean {
  for (let i = at + 1; i <= at + 3 && tokens[i]?.kind === "word"; i++) {
    const { lower } = tokens[i];
    if (FUNCTION_WORDS.has(lower) || VERBS_IN_S.has(lower)) return false;
    if (countsPlural(tokens, i - 1)) return true;
  }
  return false;
}

const phoneNumber: Reader = (tokens, at) => {
  if (tokens[at].kind === "word") return 0;
  const groups: string[] = [];
  let to = 0;
  for (let i = at; i < at + 12 && i < tokens.length && groups.length < 6; i++) {
    const { kind, lower } = tokens[i];
    if (kind === "number" && /^\d{3}\.\d{3}\.\d{4}$/.test(lower)) return i + 1;
    if (kind === "number" && /^\d+$/.test(lower)) {
      groups.push(lower);
      to = i + 1;
    } else if (!PHONE_MARKS.has(lower) || (i === at && lower !== "+" && lower !== "(")) break;
  }
  const nearCue = PHONE_CUES.has(lowerAt(tokens, at - 1)) || PHONE_CUES.has(lowerAt(tokens, at - 2));
  if (!to || (groups.length < 2 && !nearCue) || isMeasured(tokens, to - 1)) return 0;
  const digits = groups.join("");
  const cued = nearCue && (digits.length > 5 || PHONE_CUES.has(lowerAt(tokens, at - 1)));
  // "Mobile 4500" is no phone number, but "text 55055" and "dial 911" are.
  const isDialled = groups.length > 1 || digits.length > 4 || digits.length === 3;
  if (cued && isDialled && digits.length >= 3 && !countsSomething(tokens, to - 1)) return to;
  if (digits.length < 7 || digits.length > 15 || groups.length < 2) return 0;
  const shape = groups.map(({ length }) => length).join("");
  const isPhone =
    digits[0] === "0" ||
    (tokens[at].lower === "+" && groups.length > 2) ||
    /^1?334$|^43[34]$/.test(shape) ||
    (shape === "34" && groups[0] === "555");
  return isPhone ? to : 0;
};

function timeOfDay(tokens: readonly Token[], at: number): number {
  if (!/^\d\d?(\.\d\d)?$/.test(lowerAt(tokens, at)) || Number(tokens[at].lower) > 24) return 0;
  const minutes = lowerAt(tokens, at + 1) === ":" && isJoined(tokens, at + 2) && /^\d\d$/.test(tokens[at + 2].lower);
  const to = at + (minutes ? 3 : 1);
  const isAdjective = lowerAt(tokens, to) === "sharp" && countsPlural(tokens, to);
  if (CLOCK_WORDS.has(lowerAt(tokens, to)) && !isAdjective) return to + 1;
  if (/^[ap]$/.test(lowerAt(tokens, to)) && lowerAt(tokens, to + 1) === "." && lowerAt(tokens, to + 2) === "m")
    return to + 3;
  return minutes ? to + (lowerAt(tokens, to) === ":" && isJoined(tokens, to + 1) ? 2 : 0) : 0;
}

const clockTime: Reader = (tokens, at) => {
  if (tokens[at].kind !== "number") return 0;
  // A place in a recording, "41:10", or a time that lost a zero, "8:0".
  const colon = lowerAt(tokens, at + 1) === ":" && isJoined(tokens, at + 1) && isJoined(tokens, at + 2);
  if (
    colon &&
    /^\d\d?$/.test(tokens[at].lower) &&
    (tokens[at + 2].lower === "0" ||
      (Number(tokens[at].lower) > 24 &&
        /^[0-5]\d$/.test(tokens[at + 2].lower) &&
        Number(tokens[at].lower) + Number(tokens[at + 2].lower) !== 100))
  )
    return at + 3;
  const plain = timeOfDay(tokens, at);
  if (plain || !(Number(tokens[at].lower) <= 24) || isMeasured(tokens, at)) return plain;
  if (TIME_JOINS.has(lowerAt(tokens, at + 1)) && timeOfDay(tokens, at + 2)) return at + 1;
  if (
    ON_THE_QUARTER.test(tokens[at].lower) &&
    TIME_JOINS.has(lowerAt(tokens, at + 1)) &&
    ON_THE_QUARTER.test(lowerAt(tokens, at + 2)) &&
    !isMeasured(tokens, at + 2)
  )
    return at + 3;
  const earlier = lowerAt(tokens, at - 2);
  const onADay =
    WEEKDAYS.has(earlier) ||
    BEFORE_AT_A_TIME.has(earlier) ||
    WEEKDAYS.has(lowerAt(tokens, at + 2)) ||
    /^\d\d?\.[03]0$/.test(tokens[at].lower);
  return lowerAt(tokens, at - 1) === "at" && onADay && !countsPlural(tokens, at) ? at + 1 : 0;
};

/** "410 Wexler Street", "IL 60607", "94.3 FM". */
const address: Reader = (tokens, at) => {
  if (tokens[at].kind !== "number") return 0;
  const isPlaced = tokens[at - 1]?.kind !== "word" || BEFORE_AN_ADDRESS.has(tokens[at - 1].lower);
  for (let i = at + 1; i < at + 5 && tokens[i]?.capital; i++) {
    // "We offer 200 Google Drive integrations" is a count.
    if (i > at + 1 && STREET_WORDS.has(tokens[i].lower) && (isPlaced || !countsPlural(tokens, i))) return at + 1;
  }
  const afterState =
    /^\d{4,5}$/.test(tokens[at].lower) && /^([A-Z]{2}|NSW|VIC|QLD|TAS|ACT)$/.test(tokens[at - 1]?.text ?? "");
  const isPostcode =
    afterState &&
    (lowerAt(tokens, at - 2) === "," || tokens[at - 2]?.capital) &&
    (tokens[at + 1]?.kind !== "word" || tokens[at + 1].capital);
  return isPostcode || (lowerAt(tokens, at + 1) === "fm" && !countsPlural(tokens, at + 1)) ? at + 1 : 0;
};

/** "Board paper 3: Trading". */
function numbersTitle(tokens: readonly Token[], at: number, number: number): boolean {
  const opensSentence = at <= 3 && tokens[at - 1]?.kind === "word";
  return (
    opensSentence &&
    /^\d\d?$/.test(tokens[number].lower) &&
    lowerAt(tokens, number + 1) === ":" &&
    !isJoined(tokens, number + 2)
  );
}

/** The word before the number may be a label, but here it ends a phrase of its own: "on the web 4000 people". */
function onlyPrecedes(tokens: readonly Token[], number: number): boolean {
  const label = tokens[number - 1];
  const value = Number(tokens[number].lower);
  if (NUMBERED_NAMES.has(label.lower)) return false;
  if (PLATFORMS.has(label.lower) && value > 100) return true;
  if (label.capital) return false;
  const isPointedAt = POINTING_WORDS.has(lowerAt(tokens, number - 2));
  if (isPointedAt && (value > 4 || /^(year|week|day)$/.test(label.lower))) return true;
  return value > LARGEST_LABEL && countsSomething(tokens, number);
}

/** "Meeting ID: 842", "my extension is 3318". */
function isCodeAfter(tokens: readonly Token[], at: number): boolean {
  return /^(:|is)$/.test(lowerAt(tokens, at - 1)) && CODE_WORDS.has(lowerAt(tokens, at - 2));
}

function labelsNumber(tokens: readonly Token[], at: number, number: number): boolean {
  const label = tokens[at - 1];
  const digits = tokens[number].lower;
  const marked = number > at && tokens[at].lower !== ".";
  const isSerial = marked && (/^\d{4,}$/.test(digits) || (label?.lower === "," && tokens[at].capital));
  if (
    isSerial ||
    isCodeAfter(tokens, at) ||
    (at === 0 && marked && lowerAt(tokens, number + 1) === ":") ||
    numbersTitle(tokens, at, number)
  )
    return true;
  if (!label || !REFERENCE_WORDS.has(label.lower) || label.possessive) return false;
  if (number > at) return true;
  if (digits.includes(",") || onlyPrecedes(tokens, number)) return false;
  if (!DOUBTFUL_REFERENCES.has(label.lower)) return true;
  if (/^20\d\d$/.test(digits)) return false;
  const capitalInMidSentence = label.capital && tokens[at - 2]?.kind === "word" && !tokens[at - 2].capital;
  // "920 Level 2 ports".
  if (label.capital && tokens[at - 2]?.kind === "number" && Number(digits) <= LARGEST_LABEL) return true;
  if (Number(digits) <= 4 && (label.capital || label.lower === "type")) return true;
  return capitalInMidSentence || (!countsPlural(tokens, number) && (label.capital || Number(digits) <= LARGEST_LABEL));
}

/** The hyphen of "tier-1" or "day-30". */
const hyphenatedLabel: Reader = (tokens, at) => {
  const isLabelled = pastHyphen(tokens, at) > at && HYPHENATED_LABELS.has(lowerAt(tokens, at - 1));
  return isLabelled && tokens[at + 1].kind === "number" && lowerAt(tokens, at + 2) !== "%" ? at + 2 : 0;
};

/** "Step 2", "issue #27", "slides 11–13", "Company no. 11834420". */
const reference: Reader = (tokens, at) => {
  let number = at;
  while (number < at + 2 && NUMBER_MARKS.has(lowerAt(tokens, number))) number++;
  if (tokens[number]?.kind !== "number" || !labelsNumber(tokens, at, number) || isMeasured(tokens, number)) return 0;
  let to = number + 1;
  for (; to < number + 8; to++) {
    const joins = /^[-–:/]$/.test(lowerAt(tokens, to))
      ? isJoined(tokens, to + 1)
      : /^(of|and|through)$/.test(lowerAt(tokens, to)) &&
        !countsSomething(tokens, to + 1) &&
        (tokens[to + 2]?.kind !== "word" || tokens[at - 1]?.lower.endsWith("s"));
    if (tokens[to]?.kind !== "number" && !(joins && tokens[to + 1]?.kind === "number" && !isMeasured(tokens, to + 1)))
      break;
  }
  return to;
};

/** "I-35", "OPS-2291", "v5.2", "GB 318 4471 02". */
const numberAfterLetters: Reader = (tokens, at) => {
  const { kind, text, lower } = tokens[at];
  if (kind !== "word" || /^(q[1-4]|h[12]|fy\d*)$/.test(lower)) return 0;
  const isCode = text === text.toUpperCase() || /\d/.test(lower);
  const joins =
    pastHyphen(tokens, at + 1) > at + 1 ||
    (/\d$/.test(lower) && lowerAt(tokens, at + 1) === "." && isJoined(tokens, at + 2));
  const registered =
    text.length === 2 &&
    REFERENCE_WORDS.has(lowerAt(tokens, at - 1)) &&
    tokens[at - 1].text === tokens[at - 1].text.toUpperCase();
  let to = at + (joins ? 2 : 1);
  if (!isCode || !(joins || registered) || tokens[to]?.kind !== "number" || isMeasured(tokens, to)) return 0;
  while (to < at + 9 && tokens[pastHyphen(tokens, to)]?.kind === "number") to = pastHyphen(tokens, to) + 1;
  return to;
};

/** "3PL", "5G", "1080×1350", "2.4.1". */
const lettersAfterNumber: Reader = (tokens, at) => {
  if (tokens[at].kind !== "number") return 0;
  if (/^\d{1,3}\.\d\d?\.\d\d?$/.test(tokens[at].lower)) return isMeasured(tokens, at) ? 0 : at + 1;
  if (!isJoined(tokens, at + 1)) return 0;
  const { lower, text } = tokens[at + 1];
  if (lower === "×" && isJoined(tokens, at + 2) && tokens[at + 2].kind === "number") return at + 3;
  if (text === "G" || /^x\d+$/.test(text)) return at + 2;
  const isName = tokens[at].lower.length === 1 && NAME_AFTER_A_DIGIT.test(text) && !ORDINAL_SUFFIXES.has(lower);
  return isName && !isMeasured(tokens, at) ? at + 2 : 0;
};

/** "Easy as 1, 2, 3", and "(1) … (2) …" in a running sentence. */
const enumeration: Reader = (tokens, at) => {
  if (tokens[at].lower === "1" && lowerAt(tokens, at + 2) === "2" && lowerAt(tokens, at + 4) === "3") return at + 5;
  if (at <= 1 && /^[[(]$/.test(lowerAt(tokens, 0)) && tokens[at].kind === "number" && lowerAt(tokens, at + 1) === "/")
    return at + 3;
  if (!/^[1-9]$/.test(tokens[at].lower) || lowerAt(tokens, at + 1) !== ")") return 0;
  const before = at - 1 - Number(lowerAt(tokens, at - 1) === "(");
  return before < 0 || /^[:;,]$|^and$/.test(tokens[before].lower) ? at + 1 : 0;
};

/** "4.1 Membership", "3/ Next", "Under-16s". */
const outlineOrAgeGroup: Reader = (tokens, at) => {
  if (tokens[at].kind !== "number" || isMeasured(tokens, at)) return 0;
  const opens =
    at === 0 &&
    /^\d\d?\.\d\d?$/.test(tokens[0].lower) &&
    tokens[1]?.capital &&
    tokens[1].text !== tokens[1].text.toUpperCase();
  const isAgeGroup =
    /^(under|over)$/.test(lowerAt(tokens, at - 1 - Number(lowerAt(tokens, at - 1) === "-"))) &&
    lowerAt(tokens, at + 1) === "s";
  return opens ? 1 : isAgeGroup ? at + 2 : 0;
};

/** "Weekdays from 8 to 6". */
const openingHours: Reader = (tokens, at) => {
  const isHour = (index: number): boolean =>
    tokens[index]?.kind === "number" && /^\d\d?$/.test(tokens[index].lower) && Number(tokens[index].lower) <= 22;
  const spans = isHour(at) && /^(to|till|until|-|–)$/.test(lowerAt(tokens, at + 1)) && isHour(at + 2);
  const onDays = tokens.some(({ lower }) => WEEKDAYS.has(lower.replace(/s$/, "")) || OPENING_DAYS.has(lower));
  return spans && onDays && !isMeasured(tokens, at + 2) && !countsSomething(tokens, at + 2) ? at + 3 : 0;
};

const OPENS_A_REFERENCE = /\d$|^(no|number)$/;
const READERS: readonly Reader[] = [
  clockTime,
  phoneNumber,
  address,
  hyphenatedLabel,
  reference,
  numberAfterLetters,
  lettersAfterNumber,
  enumeration,
  outlineOrAgeGroup,
  openingHours,
];

/** "9 to 5 days", "delivered in one day". */
function isMeantLiterally(tokens: readonly Token[], { from, to }: Run): boolean {
  const last = tokens[to - 1];
  if (last.kind === "number") return isMeasured(tokens, to - 1);
  return tokens[from].lower === "one" && last.lower === "day" && BEFORE_A_LENGTH.has(lowerAt(tokens, from - 1));
}

/** The index after an idiom, or after digits that measure nothing; 0 where there is neither. */
export function skipNonClaim(tokens: readonly Token[], at: number): number {
  const idiom = IDIOMS.at(tokens, at);
  if (idiom && !isMeantLiterally(tokens, idiom)) return idiom.to;
  if (tokens[at].kind !== "number" && tokens[at + 1]?.kind !== "number" && tokens[at + 2]?.kind !== "number") return 0;
  // The readers start at the digits or their mark, except for a code in capitals or with a digit of its own.
  if (tokens[at].kind === "word" && !tokens[at].capital && !OPENS_A_REFERENCE.test(tokens[at].lower)) return 0;
  for (const read of READERS) {
    const to = read(tokens, at);
    if (to) return to;
  }
  return 0;
}
