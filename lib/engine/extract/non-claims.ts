import { isJoined, lowerAt, pastHyphen, type Token } from "../text/token";
import {
  CLOCK_WORDS,
  DOUBTFUL_REFERENCES,
  IDIOMS,
  REFERENCE_WORDS,
  STREET_WORDS,
  WEEKDAYS,
} from "../vocabulary/non-claims";
import { SCALE_SUFFIXES, SCALE_WORDS } from "../vocabulary/numbers";
import { UNIT_SPELLINGS } from "../vocabulary/units";
import { wordSet } from "../vocabulary/word-table";

/** Each reader gives the index after the digits that it explains, or 0. */
type Reader = (tokens: readonly Token[], at: number) => number;

const PHONE_MARKS = wordSet("+ ( ) - – .");
const PHONE_CUES = wordSet("call ring dial text phone tel fax whatsapp mobile");
const NUMBER_MARKS = wordSet("# no . number");
const TIME_JOINS = wordSet("- – to and or");
const BEFORE_AT_A_TIME = wordSet("tomorrow today tonight meet doors starts standup huddle kickoff sync");
const ON_THE_QUARTER = /^[012]?\d\.(00|15|30|45)$/;
const NAME_SUFFIX = /^(x\d+|d|D|pl|G|[A-Z]{2})$/;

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
  return (
    next?.kind === "word" &&
    !next.capital &&
    /[^s]s$/.test(next.lower) &&
    !/^(is|was|has|covers|shows)$/.test(next.lower)
  );
}

const phoneNumber: Reader = (tokens, at) => {
  const groups: string[] = [];
  let to = 0;
  for (let i = at; i < at + 12 && i < tokens.length && groups.length < 6; i++) {
    const { kind, lower } = tokens[i];
    if (kind === "number" && /^\d{3}\.\d{3}\.\d{4}$/.test(lower)) return i + 1;
    if (kind === "number" && /^\d+$/.test(lower)) [groups[groups.length], to] = [lower, i + 1];
    else if (!PHONE_MARKS.has(lower) || (i === at && lower !== "+" && lower !== "(")) break;
  }
  if (!to || isMeasured(tokens, to - 1)) return 0;
  const digits = groups.join("");
  const cued =
    PHONE_CUES.has(lowerAt(tokens, at - 1)) || (PHONE_CUES.has(lowerAt(tokens, at - 2)) && digits.length > 5);
  if (cued && digits.length >= 3 && !countsPlural(tokens, to - 1)) return to;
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
  if (CLOCK_WORDS.has(lowerAt(tokens, to))) return to + 1;
  if (/^[ap]$/.test(lowerAt(tokens, to)) && lowerAt(tokens, to + 1) === "." && lowerAt(tokens, to + 2) === "m")
    return to + 3;
  return minutes ? to + (lowerAt(tokens, to) === ":" && isJoined(tokens, to + 1) ? 2 : 0) : 0;
}

const clockTime: Reader = (tokens, at) => {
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
  for (let i = at + 1; i < at + 5 && tokens[i]?.capital; i++)
    if (i > at + 1 && STREET_WORDS.has(tokens[i].lower)) return at + 1;
  const afterState =
    /^\d{4,5}$/.test(tokens[at].lower) && /^([A-Z]{2}|NSW|VIC|QLD|TAS|ACT)$/.test(tokens[at - 1]?.text ?? "");
  const isPostcode =
    afterState &&
    (lowerAt(tokens, at - 2) === "," || tokens[at - 2]?.capital) &&
    (tokens[at + 1]?.kind !== "word" || tokens[at + 1].capital);
  return isPostcode || lowerAt(tokens, at + 1) === "fm" ? at + 1 : 0;
};

function labelsNumber(tokens: readonly Token[], at: number, number: number): boolean {
  const label = tokens[at - 1];
  const digits = tokens[number].lower;
  const marked = number > at && tokens[at].lower !== ".";
  if (marked && (/^\d{4,}$/.test(digits) || (label?.lower === "," && tokens[at].capital))) return true;
  // "Board paper 3: Trading".
  if (
    at <= 3 &&
    label?.kind === "word" &&
    /^\d\d?$/.test(digits) &&
    lowerAt(tokens, number + 1) === ":" &&
    !isJoined(tokens, number + 2)
  )
    return true;
  if (!label || !REFERENCE_WORDS.has(label.lower) || label.possessive) return false;
  if (number > at) return true;
  if (digits.includes(",")) return false;
  if (!DOUBTFUL_REFERENCES.has(label.lower)) return true;
  if (/^20\d\d$/.test(digits)) return false;
  if (label.capital && at > 1 && !tokens[at - 2].capital && tokens[at - 2].kind === "word") return true;
  return !countsPlural(tokens, number) && (label.capital || Number(digits) <= 30);
}

/** "Step 2", "issue #27", "slides 11–13", "Company no. 11834420". */
const reference: Reader = (tokens, at) => {
  if (
    lowerAt(tokens, at) === "-" &&
    /^(day|week|month|year|tier|level|phase|stage|grade)$/.test(lowerAt(tokens, at - 1)) &&
    pastHyphen(tokens, at) > at &&
    tokens[at + 1].kind === "number"
  )
    return at + 2;
  let number = at;
  while (number < at + 2 && NUMBER_MARKS.has(lowerAt(tokens, number))) number++;
  if (tokens[number]?.kind !== "number" || isMeasured(tokens, number) || !labelsNumber(tokens, at, number)) return 0;
  let to = number + 1;
  for (; to < number + 8; to++) {
    const joins = /^[-–:/]$/.test(lowerAt(tokens, to))
      ? isJoined(tokens, to + 1)
      : /^(of|and)$/.test(lowerAt(tokens, to)) && tokens[to + 2]?.kind !== "word";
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
  if (/^\d+\.\d\d?\.\d\d?$/.test(tokens[at].lower)) return at + 1;
  if (!isJoined(tokens, at + 1)) return 0;
  const { lower, text } = tokens[at + 1];
  if (lower === "×" && isJoined(tokens, at + 2) && tokens[at + 2].kind === "number") return at + 3;
  return NAME_SUFFIX.test(text) && (text === "G" || !isMeasured(tokens, at)) && !/^(th|st|nd|rd)$/.test(lower)
    ? at + 2
    : 0;
};

/** "Easy as 1, 2, 3", and "(1) … (2) …" in a running sentence. */
const enumeration: Reader = (tokens, at) => {
  if (tokens[at].lower === "1" && lowerAt(tokens, at + 2) === "2" && lowerAt(tokens, at + 4) === "3") return at + 5;
  if (!/^[1-9]$/.test(tokens[at].lower) || lowerAt(tokens, at + 1) !== ")") return 0;
  const before = at - 1 - Number(lowerAt(tokens, at - 1) === "(");
  return before < 0 || /^[:;,]$|^and$/.test(tokens[before].lower) ? at + 1 : 0;
};

const READERS: readonly Reader[] = [
  clockTime,
  phoneNumber,
  address,
  reference,
  numberAfterLetters,
  lettersAfterNumber,
  enumeration,
];

/** The index after an idiom, or after digits that measure nothing; 0 where there is neither. */
export function skipNonClaim(tokens: readonly Token[], at: number): number {
  const idiom = IDIOMS.at(tokens, at);
  if (idiom && !(tokens[idiom.to - 1].kind === "number" && isMeasured(tokens, idiom.to - 1))) return idiom.to;
  if (tokens[at].kind !== "number" && tokens[at + 1]?.kind !== "number" && tokens[at + 2]?.kind !== "number") return 0;
  for (const read of READERS) {
    const to = read(tokens, at);
    if (to) return to;
  }
  return 0;
}
