import { isJoined, lowerAt, pastHyphen, type Run, type Token } from "../text/token";
import { CARDINALS, DENOMINATORS, FRACTION_SIGNS, ORDINALS, SCALE_SUFFIXES, SCALE_WORDS } from "../vocabulary/numbers";
import { wordSet } from "../vocabulary/word-table";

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

const ORDINAL_SUFFIXES = wordSet("st nd rd th");
const ARTICLES = wordSet("a an");
const POINT_GROUPS = /^\d{1,3}(\.\d{3})+,\d+$|^\d{1,3}(\.\d{3}){2,}$/;
const COMMA_DECIMALS = /^\d+,(\d{1,2}|\d{4,})$|^0,\d+$/;
const COMMA_GROUPS = /^\d{1,3}(,\d{2,3})*,\d{3}(\.\d+)?$/;

/** Drops the noise of binary arithmetic, so that 4.3 × 1e6 equals 4,300,000. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(14));
}

function parseDigits(digits: string, decimalComma: boolean): [value: number, decimals: number] {
  if (digits.length > 30) return [NaN, 0];
  let plain = digits.replaceAll("'", "");
  if (POINT_GROUPS.test(plain) || COMMA_DECIMALS.test(plain) || (decimalComma && /^[1-9]\d{0,2}\.\d{3}$/.test(plain))) {
    plain = plain.replaceAll(".", "").replace(",", ".");
  } else if (COMMA_GROUPS.test(plain)) plain = plain.replaceAll(",", "");
  const point = plain.indexOf(".");
  return [Number(plain), point < 0 ? 0 : plain.length - point - 1];
}

/** The "½" or "1/2" after a whole number. */
function readWrittenFraction(tokens: readonly Token[], at: number): Part | null {
  const sign = FRACTION_SIGNS.get(lowerAt(tokens, at));
  if (sign) return { value: sign, to: at + 1 };
  if (lowerAt(tokens, at + 1) !== "/" || !/^[2348]$/.test(lowerAt(tokens, at + 2))) return null;
  const value = Number(tokens[at].lower) / Number(tokens[at + 2].lower);
  return value < 1 ? { value, to: at + 3 } : null;
}

function readDigits(tokens: readonly Token[], from: number, decimalComma: boolean): Numeral {
  let digits = tokens[from].lower;
  let to = from + 1;
  const isSpacedGroup = (at: number): boolean =>
    tokens[at]?.kind === "number" &&
    tokens[at].start === tokens[at - 1].end + 1 &&
    /^\d{3}([.,]\d{1,2})?$/.test(tokens[at].lower);
  if (isSpacedGroup(to) && /^[1-9]\d{0,2}$/.test(digits))
    while (to < from + 5 && isSpacedGroup(to)) digits += tokens[to++].lower;
  const [value, decimals] = /^\d{1,15}$/.test(digits) ? [Number(digits), 0] : parseDigits(digits, decimalComma);
  const numeral = { from, to, value, step: 10 ** -decimals, scale: 1, inWords: false, fraction: false };
  const part = readWrittenFraction(tokens, to);
  return part ? { ...numeral, to: part.to, value: value + part.value, step: 0.25 } : numeral;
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
  const parts = ARTICLES.has(word) ? 1 : CARDINALS.get(word);
  if (!parts) return null;
  const next = pastHyphen(tokens, from + 1);
  const whole = DENOMINATORS.get(lowerAt(tokens, next));
  return whole && parts < whole ? { value: parts / whole, to: next + 1 } : null;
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
  if (scale)
    return {
      from,
      to: at + 1,
      value: part.value * scale,
      step: Math.max(1, scale / 100),
      scale,
      inWords: true,
      fraction: false,
    };
  return tokens[from].lower === "quarter"
    ? null
    : { from, ...part, step: 0.05, scale: 1, inWords: true, fraction: true };
}

function readWords(tokens: readonly Token[], from: number): Numeral | null {
  const part = readFraction(tokens, from);
  if (part) return withWhole(tokens, from, part);
  const word = tokens[from].lower;
  const one =
    word === "hundred" ? from : ARTICLES.has(word) && SCALE_WORDS.has(lowerAt(tokens, from + 1)) ? from + 1 : -1;
  const whole = one < 0 ? readBelowHundred(tokens, from) : { value: 1, to: one };
  if (!whole) return null;
  let decimals = "";
  if (lowerAt(tokens, whole.to) === "point") {
    for (let i = whole.to + 1; decimals.length < 6 && (CARDINALS.get(lowerAt(tokens, i)) ?? 10) < 10; i++)
      decimals += CARDINALS.get(tokens[i].lower);
  }
  const to = decimals ? whole.to + 1 + decimals.length : whole.to;
  return {
    from,
    to,
    value: Number(`${whole.value}.${decimals}`),
    step: 10 ** -decimals.length,
    scale: 1,
    inWords: true,
    fraction: false,
  };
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
    const rest =
      numeral.inWords && factor > 12
        ? readBelowHundred(tokens, lowerAt(tokens, to) === "and" ? to + 1 : pastHyphen(tokens, to))
        : null;
    // In "between two million and three million", the second number is not part of the first.
    if (rest && SCALE_WORDS.get(lowerAt(tokens, rest.to)) !== factor)
      [group, to, step, scale] = [group + rest.value, rest.to, 1, 1];
  }
  return to === numeral.to
    ? numeral
    : { ...numeral, to, value: tidy(total + group), step: scale === 12 ? 1 : step, scale };
}

function withScaleSuffix(tokens: readonly Token[], numeral: Numeral, isMoney: boolean): Numeral {
  const suffix = tokens[numeral.to];
  const scale = SCALE_SUFFIXES.get(suffix?.lower);
  if (!scale || (numeral.inWords && suffix.lower !== "grand")) return numeral;
  // Without a currency, "5mm" is a length and "5t" a weight; "3 m" and "4 b" are anyone's guess.
  const doubtful = suffix.text === "mm" || suffix.text === "t" || (suffix.spaced && /^[mbtT]$/.test(suffix.text));
  if (doubtful && !isMoney) return numeral;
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
  if (half) numeral = { ...numeral, to: half.to, value: numeral.value + half.value, step: 0.1 };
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
