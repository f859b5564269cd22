import { isJoined, lowerAt, pastHyphen, type Token } from "../text/token";
import { FRACTION_SIGNS, SCALE_WORDS } from "../vocabulary/numbers";
import { UNIT_SPELLINGS } from "../vocabulary/units";
import type { Numeral, Part } from "./numeral";

const POINT_GROUPS = /^\d{1,3}(\.\d{3})+,\d+$|^\d{1,3}(\.\d{3}){2,}$/;
const COMMA_DECIMALS = /^\d+,(\d{1,2}|\d{4,})$|^0,\d+$/;
const COMMA_GROUPS = /^\d{1,3}(,\d{2,3})*,\d{3}(\.\d+)?$/;

function parseDigits(digits: string, decimalComma: boolean): [value: number, decimals: number] {
  if (digits.length > 30) return [NaN, 0];
  let plain = digits.replaceAll("'", "");
  if (POINT_GROUPS.test(plain) || COMMA_DECIMALS.test(plain) || (decimalComma && /^[1-9]\d{0,2}\.\d{3}$/.test(plain))) {
    plain = plain.replaceAll(".", "").replace(",", ".");
  } else if (COMMA_GROUPS.test(plain)) plain = plain.replaceAll(",", "");
  const point = plain.indexOf(".");
  return [Number(plain), point < 0 ? 0 : plain.length - point - 1];
}

/** "½" or "1/2". */
function readWrittenFraction(tokens: readonly Token[], at: number): Part | null {
  const sign = FRACTION_SIGNS.get(lowerAt(tokens, at));
  if (sign) return { value: sign, to: at + 1 };
  if (lowerAt(tokens, at + 1) !== "/" || !/^[2348]$/.test(lowerAt(tokens, at + 2))) return null;
  const value = Number(tokens[at].lower) / Number(tokens[at + 2].lower);
  return value < 1 ? { value, to: at + 3 } : null;
}

/** The "e6" of "1e6", or the "^-12" of "10^-12", with the value that it gives. */
function readPower(tokens: readonly Token[], at: number, base: number): Part | null {
  if (!isJoined(tokens, at)) return null;
  const { lower } = tokens[at];
  if (/^e\d\d?$/.test(lower)) return { value: Number(`${base}${lower}`), to: at + 1 };
  if (lower !== "^" || base !== 10) return null;
  const sign = lowerAt(tokens, at + 1) === "-" ? "-" : "";
  const exponent = lowerAt(tokens, at + 1 + sign.length);
  return /^\d\d?$/.test(exponent) ? { value: Number(`1e${sign}${exponent}`), to: at + 2 + sign.length } : null;
}

/** The "000" of "12 000". */
function isSpacedGroup(tokens: readonly Token[], at: number): boolean {
  const group = tokens[at];
  return (
    group?.kind === "number" && group.start === tokens[at - 1].end + 1 && /^\d{3}([.,]\d{1,2})?$/.test(group.lower)
  );
}

/** Reads a number in digits, with its separators and any fraction or power, but not its scale. */
export function readDigits(tokens: readonly Token[], from: number, decimalComma: boolean): Numeral {
  let digits = tokens[from].lower;
  let to = from + 1;
  if (isSpacedGroup(tokens, to) && /^[1-9]\d{0,2}$/.test(digits))
    while (to < from + 5 && isSpacedGroup(tokens, to)) digits += tokens[to++].lower;
  const [value, decimals] = /^\d{1,15}$/.test(digits) ? [Number(digits), 0] : parseDigits(digits, decimalComma);
  const numeral = { from, to, value, step: 10 ** -decimals, scale: 1, inWords: false, fraction: false };

  // "1/2 million" and "3/4 mile" are amounts; any other "3/4" is a share.
  const alone = readWrittenFraction(tokens, from);
  if (alone && (SCALE_WORDS.has(lowerAt(tokens, alone.to)) || UNIT_SPELLINGS.at(tokens, alone.to)))
    return { ...numeral, ...alone, step: 0.05 };
  const added = readWrittenFraction(tokens, pastHyphen(tokens, to));
  if (added) return { ...numeral, to: added.to, value: value + added.value, step: 0.25 };
  const power = readPower(tokens, to, value);
  return power ? { ...numeral, ...power, step: (numeral.step * power.value) / (value || 1) } : numeral;
}

/** 2 for 3,200,000 and for 0.45. */
export function significantDigits(value: number): number {
  return String(Math.abs(value))
    .replace(".", "")
    .replace(/^0+|0+$/g, "").length;
}
