import { lowerAt, type Token } from "../text/token";
import { SCALE_WORDS } from "../vocabulary/numbers";
import { figureOf, type Figure, type ReadingRules } from "./amount";
import { readCurrencyAfter, readCurrencyBefore } from "./currency";
import { readNumeral, tidy, type Numeral, type Part } from "./numeral";

/** "$3.2M", "EUR 40", "$-5", "$5M CAD". */
export function readPrefixedMoney(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  const mark = readCurrencyBefore(tokens, from, rules.currency);
  if (!mark) return null;
  const negative = lowerAt(tokens, mark.to) === "-";
  const numeral = readNumeral(tokens, mark.to + Number(negative), {
    decimalComma: rules.decimalComma,
    afterCurrency: true,
  });
  if (!numeral || (numeral.inWords && tokens[from].kind === "word")) return null;
  const named = readCurrencyAfter(tokens, numeral.to, mark.currency);
  const trailing = named?.factor === 1 && tokens[named.to]?.kind !== "number" ? named : null;
  const value = negative ? -numeral.value : numeral.value;
  return figureOf(
    { kind: "money", currency: (trailing ?? mark).currency, value },
    numeral,
    from,
    (trailing ?? numeral).to,
  );
}

/** The "and twenty cents" of "five dollars and twenty cents", or the "fifty" that ends "two dollars fifty". */
function readCents(tokens: readonly Token[], at: number, rules: ReadingRules): Part | null {
  const cents = readNumeral(tokens, at + Number(lowerAt(tokens, at) === "and"), rules);
  if (!cents) return null;
  const small = readCurrencyAfter(tokens, cents.to, rules.currency);
  if (small?.factor === 0.01) return { value: cents.value, to: small.to };
  const isSpoken = cents.from === at && cents.inWords && cents.value >= 10 && cents.value < 100;
  return isSpoken && tokens[cents.to]?.kind !== "word" && lowerAt(tokens, cents.to) !== "-" ? cents : null;
}

/** "5 dollars", "50p", "120 MEUR", "125 USD million". */
export function readSuffixedMoney(tokens: readonly Token[], numeral: Numeral, rules: ReadingRules): Figure | null {
  const mark = readCurrencyAfter(tokens, numeral.to, rules.currency);
  if (!mark) return null;
  const money = (value: number, step: number, to: number): Figure =>
    figureOf({ kind: "money", currency: mark.currency, value: tidy(value), step }, numeral, numeral.from, to);
  const cents = mark.factor === 1 ? readCents(tokens, mark.to, rules) : null;
  if (cents) return money(numeral.value + cents.value / 100, 0.01, cents.to);
  const scale = numeral.scale === 1 ? SCALE_WORDS.get(lowerAt(tokens, mark.to)) : undefined;
  const factor = mark.factor * (scale ?? 1);
  return money(numeral.value * factor, numeral.step * factor, mark.to + (scale ? 1 : 0));
}
