import { isJoined, lowerAt, pastHyphen, type Token } from "../text/token";
import {
  ANY_DOLLAR,
  CURRENCY_CODES,
  CURRENCY_NAMES,
  CURRENCY_SIGNS,
  DOLLAR_PREFIXES,
  DOLLARS,
  MONEY_AFTER_OF,
  SMALL_CHANGE,
} from "../vocabulary/currencies";
import { SCALE_SUFFIXES } from "../vocabulary/numbers";

export interface CurrencyMark {
  currency: string;
  to: number;
  /** 0.01 for cents, a million for "MEUR". */
  factor: number;
}

const WEIGHTY = /^(weigh|food|lost|lose|produce|waste|rescu|heav|lift|load)/;

function settle(currency: string, home: string): string {
  if (currency !== ANY_DOLLAR) return currency;
  return DOLLARS.has(home) ? home : "USD";
}

/** "$", "US$", "EUR". */
export function readCurrencyBefore(tokens: readonly Token[], at: number, home: string): CurrencyMark | null {
  const word = lowerAt(tokens, at);
  const sign = CURRENCY_SIGNS.get(word);
  if (sign) return { currency: settle(sign, home), to: at + 1, factor: 1 };
  // With a space before the sign, "a", "us" and "can" are ordinary words.
  const dollar = lowerAt(tokens, at + 1) === "$" ? DOLLAR_PREFIXES.get(word) : undefined;
  if (dollar && (isJoined(tokens, at + 1) || !/^(a|us|can)$/.test(word)))
    return { currency: dollar, to: at + 2, factor: 1 };
  const code =
    CURRENCY_CODES.get(word) ?? (word === "r" && isJoined(tokens, at + 1) && home === "ZAR" ? home : undefined);
  if (!code) return null;
  const skip = CURRENCY_SIGNS.has(lowerAt(tokens, at + 1)) || (word === "rs" && lowerAt(tokens, at + 1) === ".");
  return { currency: code, to: at + (skip ? 2 : 1), factor: 1 };
}

/** "€", "USD", "dollars", the "p" of "50p". */
export function readCurrencyAfter(tokens: readonly Token[], after: number, home: string): CurrencyMark | null {
  const at = pastHyphen(tokens, after);
  const word = lowerAt(tokens, at);
  const sign = CURRENCY_SIGNS.get(word);
  if (sign) {
    const opensNextAmount = tokens[at + 1]?.kind === "number" && (tokens[at].spaced || isJoined(tokens, at + 1));
    return opensNextAmount ? null : { currency: settle(sign, home), to: at + 1, factor: 1 };
  }
  const code = CURRENCY_CODES.get(word);
  if (code) return { currency: code, to: at + 1, factor: 1 };
  const scaled = word.length === 4 && CURRENCY_CODES.get(word.slice(1));
  if (scaled && SCALE_SUFFIXES.has(word[0]))
    return { currency: scaled, to: at + 1, factor: SCALE_SUFFIXES.get(word[0])! };
  const small = SMALL_CHANGE.get(word);
  if (small && (word.length > 1 || (isJoined(tokens, at) && !tokens[at].capital))) {
    const ofCents = home === "EUR" ? home : settle(ANY_DOLLAR, home);
    return { currency: small === "cent" ? ofCents : small, to: at + 1, factor: 0.01 };
  }
  const name = CURRENCY_NAMES.at(tokens, at);
  if (!name || (name.to === at + 1 && poundsAreWeight(tokens, at, home))) return null;
  return { currency: settle(name.meaning, home), to: name.to, factor: 1 };
}

export function poundsAreWeight(tokens: readonly Token[], at: number, home: string): boolean {
  if (!/^pounds?$/.test(lowerAt(tokens, at)) || MONEY_AFTER_OF.has(lowerAt(tokens, at + 2))) return false;
  return lowerAt(tokens, at + 1) === "of" || (home !== "GBP" && tokens.some(({ lower }) => WEIGHTY.test(lower)));
}
