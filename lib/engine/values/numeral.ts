import { isJoined, lowerAt, pastHyphen, type Run, type Token } from "../text/token";
import {
  ARTICLES,
  CARDINALS,
  DENOMINATORS,
  FRACTION_SIGNS,
  MONEY_SCALE_SUFFIXES,
  ORDINAL_SUFFIXES,
  ORDINALS,
  SCALE_SUFFIXES,
  SCALE_WORDS,
} from "../vocabulary/numbers";
import { EXTENTS, UNIT_SPELLINGS } from "../vocabulary/units";
import { readDigits } from "./digits";

export interface Numeral extends Run {
  /** NaN for digits that cannot be read. */
  value: number;
  /** The place value that it was written to: 100,000 for "3.2M", 1 for "187,000". */
  step: number;
  /** The factor of its scale word or suffix, or 1. */
  scale: number;
  inWords: boolean;
  /** A part of a whole with no scale: "two thirds". */
  fraction: boolean;
}

/** A value that was read, and the index after it. */
export interface Part {
  value: number;
  to: number;
}

/** Drops the noise of binary arithmetic, so that 4.3 × 1e6 equals 4,300,000. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(14));
}

export function wordNumeral(value: number, from: number, to: number): Numeral {
  return { from, to, value, step: 1, scale: 1, inWords: true, fraction: false };
}

/** "eighty-six". */
function readBelowHundred(tokens: readonly Token[], from: number): Part | null {
  const value = CARDINALS.get(lowerAt(tokens, from));
  if (value === undefined) return null;
  const next = pastHyphen(tokens, from + 1);
  const ones = value >= 20 ? CARDINALS.get(lowerAt(tokens, next)) : undefined;
  return ones && ones < 10 ? { value: value + ones, to: next + 1 } : { value, to: from + 1 };
}

/** "a half", "two-thirds", "quarter". */
function readFraction(tokens: readonly Token[], from: number): Part | null {
  const word = lowerAt(tokens, from);
  const sign = FRACTION_SIGNS.get(word);
  if (sign) return { value: sign, to: from + 1 };
  if (word === "half" || word === "quarter") return { value: 1 / DENOMINATORS.get(word)!, to: from + 1 };
  const parts = ARTICLES.has(word) ? { value: 1, to: from + 1 } : readBelowHundred(tokens, from);
  if (!parts?.value) return null;
  const next = pastHyphen(tokens, parts.to);
  const whole = DENOMINATORS.get(lowerAt(tokens, next));
  // "Two fifth-grade classes" are two classes.
  const isOrdinal =
    parts.value > 1 &&
    next === parts.to &&
    !lowerAt(tokens, next).endsWith("s") &&
    pastHyphen(tokens, next + 1) > next + 1;
  return whole && !isOrdinal && parts.value < whole ? { value: parts.value / whole, to: next + 1 } : null;
}

/** "…and a half". */
function readAddedFraction(tokens: readonly Token[], at: number): Part | null {
  const and = pastHyphen(tokens, at);
  const next = pastHyphen(tokens, and + 1);
  const part = lowerAt(tokens, and) === "and" && lowerAt(tokens, next) !== "half" ? readFraction(tokens, next) : null;
  return part && lowerAt(tokens, part.to) !== "of" ? part : null;
}

/** "two thirds", "a quarter of a million". */
function withWhole(tokens: readonly Token[], from: number, part: Part): Numeral | null {
  let at = pastHyphen(tokens, part.to);
  if (lowerAt(tokens, at) === "of") at++;
  if (ARTICLES.has(lowerAt(tokens, at))) at = pastHyphen(tokens, at + 1);
  const scale = SCALE_WORDS.get(lowerAt(tokens, at));
  if (scale) return { ...wordNumeral(part.value * scale, from, at + 1), step: Math.max(1, scale / 100), scale };
  return tokens[from].lower === "quarter"
    ? null
    : { ...wordNumeral(part.value, from, part.to), step: 0.05, fraction: true };
}

/** The unwritten "one" of "a million", "hundred" and "thousand euros". */
function readImpliedOne(tokens: readonly Token[], from: number): Part | null {
  const word = tokens[from].lower;
  if (ARTICLES.has(word)) return SCALE_WORDS.has(lowerAt(tokens, from + 1)) ? { value: 1, to: from + 1 } : null;
  // "A multi-million dollar deal" gives no amount.
  const isSum =
    SCALE_WORDS.has(word) && tokens[from].spaced && /^(dollars|euros|pounds|rupees)$/.test(lowerAt(tokens, from + 1));
  return word === "hundred" || isSum ? { value: 1, to: from } : null;
}

function readWords(tokens: readonly Token[], from: number): Numeral | null {
  const part = readFraction(tokens, from);
  if (part) return withWhole(tokens, from, part);
  const whole = readBelowHundred(tokens, from) ?? readImpliedOne(tokens, from);
  if (!whole) return null;
  let decimals = "";
  if (lowerAt(tokens, whole.to) === "point") {
    for (let i = whole.to + 1; decimals.length < 6 && (CARDINALS.get(lowerAt(tokens, i)) ?? 10) < 10; i++)
      decimals += CARDINALS.get(tokens[i].lower);
  }
  const to = decimals ? whole.to + 1 + decimals.length : whole.to;
  return { ...wordNumeral(Number(`${whole.value}.${decimals}`), from, to), step: 10 ** -decimals.length };
}

/** The words that carry a number on after a scale word: the "and six" of "two thousand and six". */
function readRemainder(tokens: readonly Token[], at: number, factor: number): Part | null {
  const join = lowerAt(tokens, at);
  const rest = readBelowHundred(tokens, /^(and|&|,)$/.test(join) ? at + 1 : pastHyphen(tokens, at));
  if (!rest) return null;
  const next = SCALE_WORDS.get(lowerAt(tokens, rest.to));
  // After a comma, only a smaller scale shows that the number goes on: "two thousand, three hundred".
  if (join === ",") return next && next < factor ? rest : null;
  // In "between two million and three million", the second number is not part of the first.
  return next === factor ? null : rest;
}

/** Applies "hundred", "million" and the like, and adds what follows them: "two thousand and six". */
function withScaleWords(tokens: readonly Token[], numeral: Numeral): Numeral {
  let { to, step, scale, value: group } = numeral;
  let total = 0;
  let lastBig = Infinity;
  for (let turns = 0; turns < 8; turns++) {
    const at = pastHyphen(tokens, to);
    const factor = SCALE_WORDS.get(lowerAt(tokens, at));
    if (!factor) break;
    [to, step, scale, group] = [at + 1, step * factor, scale * factor, group * factor];
    if (factor > lastBig) total *= factor;
    if (factor >= 1000) [total, group, lastBig] = [total + group, 0, factor];
    const half = readAddedFraction(tokens, to);
    if (half) return { ...numeral, to: half.to, value: total + group + half.value * factor, step: factor / 10, scale };
    const rest = numeral.inWords && factor > 12 ? readRemainder(tokens, to, factor) : null;
    if (rest) [group, to, step, scale] = [group + rest.value, rest.to, 1, 1];
  }
  return to === numeral.to
    ? numeral
    : { ...numeral, to, value: tidy(total + group), step: scale === 12 ? 1 : step, scale };
}

/** The "m" of "1.8m tall", but not of "2m high-value accounts". */
export function isMetres(tokens: readonly Token[], at: number): boolean {
  if (tokens[at]?.text !== "m" || !EXTENTS.has(lowerAt(tokens, at + 1))) return false;
  const next = tokens[at + 2];
  return next?.kind === "word" ? /^(and|by|with|at|in)$/.test(next.lower) : next?.lower !== "-";
}

/** Without a currency, "5mm" and "900m²" are sizes and "5t" a weight; "3 m" and "4 b" are anyone's guess. */
function mayBeUnit(tokens: readonly Token[], at: number): boolean {
  const { text, spaced } = tokens[at];
  if (text === "mm" || text === "t" || (spaced && /^[mbT]$/.test(text))) return true;
  return isMetres(tokens, at) || UNIT_SPELLINGS.at(tokens, at) !== null;
}

function withScaleSuffix(tokens: readonly Token[], numeral: Numeral, isMoney: boolean): Numeral {
  const suffix = lowerAt(tokens, numeral.to);
  const scale = SCALE_SUFFIXES.get(suffix) ?? (isMoney ? MONEY_SCALE_SUFFIXES.get(suffix) : undefined);
  if (!scale || (numeral.inWords && suffix !== "grand") || (!isMoney && mayBeUnit(tokens, numeral.to))) return numeral;
  return { ...numeral, to: numeral.to + 1, value: tidy(numeral.value * scale), step: numeral.step * scale, scale };
}

export interface NumeralOptions {
  /** The locale writes 1.234 for a thousand and more. */
  decimalComma: boolean;
  afterCurrency?: boolean;
}

/** Reads the number that starts at a token, in digits or in words, with its scale. */
export function readNumeral(tokens: readonly Token[], from: number, options: NumeralOptions): Numeral | null {
  if (from >= tokens.length) return null;
  let numeral =
    tokens[from].kind === "number" ? readDigits(tokens, from, options.decimalComma) : readWords(tokens, from);
  if (!numeral || numeral.fraction || numeral.scale > 1) return numeral;
  const half = readAddedFraction(tokens, numeral.to);
  if (half) numeral = { ...numeral, to: half.to, value: tidy(numeral.value + half.value), step: 0.1 };
  const scaled = withScaleWords(tokens, numeral);
  return scaled === numeral ? withScaleSuffix(tokens, numeral, options.afterCurrency === true) : scaled;
}

/** "3rd", "twenty-first". */
export function readOrdinal(tokens: readonly Token[], from: number): Part | null {
  const word = lowerAt(tokens, from);
  if (tokens[from]?.kind === "number") {
    return isJoined(tokens, from + 1) && ORDINAL_SUFFIXES.has(tokens[from + 1].lower)
      ? { value: Number(word.replaceAll(",", "")), to: from + 2 }
      : null;
  }
  if (ORDINALS.has(word)) return { value: ORDINALS.get(word)!, to: from + 1 };
  const tens = CARDINALS.get(word) ?? 0;
  if (tens < 20) return null;
  const next = pastHyphen(tokens, from + 1);
  const ones = ORDINALS.get(lowerAt(tokens, next)) ?? 10;
  return ones < 10 ? { value: tens + ones, to: next + 1 } : null;
}
