import { amended } from "../amended";
import type { Token } from "../text/token";
import { CARDINALS } from "../vocabulary/numbers";
import type { Amount, Figure } from "./amount";
import { inUnitOf } from "./compare";
import { decimalsOf, formatAmount, formatNumber, ordinalSuffix } from "./format";
import { tidy, type Numeral } from "./numeral";

const NUMBER_WORDS = new Map([...CARDINALS].map(([word, value]) => [value, word]));
const SCALE_NAMES: Record<number, [suffix: string, word: string]> = {
  1e3: ["K", "thousand"],
  1e6: ["M", "million"],
  1e9: ["B", "billion"],
  1e12: ["T", "trillion"],
};

function inWords(value: number, like: Token): string | null {
  const word =
    NUMBER_WORDS.get(value) ??
    (Number.isInteger(value) && value > 20 && value < 100
      ? `${NUMBER_WORDS.get(value - (value % 10))}-${NUMBER_WORDS.get(value % 10)}`
      : null);
  // "One" alone is not read as a figure.
  if (!word || value === 1) return null;
  return like.capital ? word[0].toUpperCase() + word.slice(1) : word;
}

function inDigits(value: number, like: string, leastDecimals: number): string {
  const usesComma = /^\d+,\d{1,2}$|\.\d{3},|\.\d{3}\.\d{3}/.test(like);
  const digits = formatNumber(value, Math.max(decimalsOf(value), leastDecimals), !/^\d{4,}$/.test(like));
  return usesComma ? digits.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : digits;
}

/** A value in the manner of a numeral: in words or digits, and with its kind of scale. */
function likeNumeral(value: number, numeral: Numeral, tokens: readonly Token[], isMoney: boolean): string {
  const first = tokens[numeral.from];
  const last = tokens[numeral.to - 1];
  if (numeral.scale < 1000) {
    const cents = isMoney && !Number.isInteger(value) ? 2 : 0;
    const kept = !isMoney && /^\d+\.\d$/.test(first.lower) ? 1 : 0;
    return (numeral.inWords ? inWords(value, first) : null) ?? inDigits(value, first.lower, Math.max(cents, kept));
  }
  const scale = [numeral.scale, 1e12, 1e9, 1e6, 1e3].find(
    (each) => value >= each && value < each * 1000 && decimalsOf(value / each) <= (each === numeral.scale ? 3 : 2),
  );
  const isWord = last.lower.length > 3;
  if (!scale || !SCALE_NAMES[scale] || (isWord && scale === 1e3 && numeral.scale !== scale))
    return inDigits(value, "", 0);
  const [suffix, word] = SCALE_NAMES[scale];
  const shortName = last.capital ? suffix : suffix.toLowerCase().replace("b", "bn");
  const name = scale === numeral.scale ? last.text : isWord ? word : shortName;
  return inDigits(tidy(value / scale), first.lower, 0) + (last.spaced || isWord ? " " : "") + name;
}

/** Whether the right amount can be had by changing the figure's numerals and nothing else. */
function takesNewNumerals(figure: Figure, amount: Amount, tokens: readonly Token[]): boolean {
  const isRange = figure.max !== undefined;
  const sameShape =
    isRange === (amount.max !== undefined) &&
    (!figure.currency || figure.currency === amount.currency) &&
    (!figure.unit || !amount.unit || figure.unit === amount.unit);
  // The numeral of "50 cents" or "2 hours 30 minutes" is not its value.
  const numeralIsValue = isRange || Math.abs(figure.value) === figure.numeral.value;
  const sameSign = figure.signed || figure.value < 0 === amount.value < 0;
  const isArticle = /^(an?|half)$/.test(tokens[figure.numeral.from].lower);
  return figure.form === "plain" && sameShape && numeralIsValue && sameSign && !isArticle;
}

/** "€3.2M" for "$3.2M": another sign before a numeral of the same manner. */
function inOtherCurrency(figure: Figure, amount: Amount, tokens: readonly Token[]): string | null {
  const mark = tokens[figure.from];
  const isSignAndNumeral =
    figure.kind === "money" && mark.kind === "mark" && !figure.signed && figure.numeral.to === figure.to;
  const isRange = figure.max !== undefined || amount.max !== undefined;
  if (!isSignAndNumeral || isRange || amount.currency === figure.currency) return null;
  const sign = formatAmount(amended(amount, { value: 0 })).slice(0, -1);
  return (sign === mark.text ? `${amount.currency} ` : sign) + likeNumeral(amount.value, figure.numeral, tokens, true);
}

function withNewNumerals(figure: Figure, amount: Amount, tokens: readonly Token[], text: string): string {
  const parts: [Numeral, number][] = [[figure.numeral, Math.abs(amount.value)]];
  if (figure.second && amount.max !== undefined) {
    const { scale } = figure.second;
    // The 50 of "$50–200K" borrows its scale, and may go on doing so while the upper end keeps that scale.
    const borrows = figure.value === figure.numeral.value * scale;
    const keepsScale = amount.value >= scale && amount.max < scale * 1000;
    if (borrows && keepsScale) parts[0][1] = tidy(amount.value / scale);
    parts.push([figure.second, amount.max]);
  }
  let result = "";
  let copied = tokens[figure.from].start;
  for (const [part, value] of parts) {
    result += text.slice(copied, tokens[part.from].start) + likeNumeral(value, part, tokens, figure.kind === "money");
    copied = tokens[part.to - 1].end;
  }
  return result + text.slice(copied, tokens[figure.to - 1].end);
}

/** The right amount, written the way the writer wrote the wrong one. */
export function restate(figure: Figure, right: Amount, tokens: readonly Token[], text: string): string {
  const known = figure.outgoing ? amended(right, { value: -Math.abs(right.value) }) : right;
  const converted = inUnitOf(figure, known);
  const amount = decimalsOf(converted.value) <= 2 ? converted : known;
  const opening = tokens[figure.from];
  const isBareCell = figure.numeral.from === figure.from || opening.lower === "(";
  if (figure.cellScale && isBareCell) {
    const digits = (value: number): string =>
      inDigits(tidy(value / figure.cellScale!), tokens[figure.numeral.from].lower, 0);
    return opening.lower === "(" && amount.value < 0 ? `(${digits(-amount.value)})` : digits(amount.value);
  }
  if (figure.form === "ordinal") return formatNumber(amount.value) + ordinalSuffix(amount.value);
  if (takesNewNumerals(figure, amount, tokens)) return withNewNumerals(figure, amount, tokens, text);
  return inOtherCurrency(figure, amount, tokens) ?? formatAmount(amount);
}
