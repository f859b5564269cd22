import type { Run, Token } from "../text/token";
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
  const name =
    scale === numeral.scale
      ? last.text
      : isWord
        ? word
        : last.capital
          ? suffix
          : suffix.toLowerCase().replace("b", "bn");
  return inDigits(tidy(value / scale), first.lower, 0) + (last.spaced || isWord ? " " : "") + name;
}

/** The right amount, written the way the writer wrote the wrong one. */
export function restate(figure: Figure, right: Amount, tokens: readonly Token[], text: string): string {
  const converted = inUnitOf(figure, right);
  const amount = decimalsOf(converted.value) <= 2 ? converted : right;
  const { numeral, second } = figure;
  const isRange = figure.max !== undefined;
  const sameShape =
    isRange === (amount.max !== undefined) &&
    (!figure.currency || figure.currency === amount.currency) &&
    (!figure.unit || !amount.unit || figure.unit === amount.unit);
  const inSmallChange = figure.kind === "money" && !isRange && Math.abs(figure.value) !== numeral.value;
  if (figure.cellScale && numeral.from === figure.from)
    return inDigits(tidy(amount.value / figure.cellScale), tokens[numeral.from].lower, 0);
  if (figure.form === "ordinal") return formatNumber(amount.value) + ordinalSuffix(amount.value);
  if (
    figure.form !== "plain" ||
    !sameShape ||
    inSmallChange ||
    (amount.value < 0 && !figure.signed) ||
    /^(an?|half)$/.test(tokens[numeral.from].lower)
  ) {
    const [mark] = tokens.slice(figure.from, figure.to);
    const keepsDigits =
      figure.kind === "money" &&
      !isRange &&
      amount.max === undefined &&
      mark.kind === "mark" &&
      numeral.to === figure.to &&
      !figure.signed &&
      amount.currency !== figure.currency;
    if (!keepsDigits) return formatAmount(amount);
    const sign = formatAmount({ ...amount, value: 0 }).slice(0, -1);
    return (sign === mark.text ? `${amount.currency} ` : sign) + likeNumeral(amount.value, numeral, tokens, true);
  }
  const parts: [Numeral, number][] = [
    [numeral, Math.abs(amount.value)],
    ...(isRange ? [[second!, amount.max!] as [Numeral, number]] : []),
  ];
  const slice = ({ from, to }: Run, start: number = tokens[from].start): string =>
    text.slice(start, tokens[to - 1].end);
  let result = "";
  let copied = tokens[figure.from].start;
  for (const [part, value] of parts) {
    result += text.slice(copied, tokens[part.from].start) + likeNumeral(value, part, tokens, figure.kind === "money");
    copied = tokens[part.to - 1].end;
  }
  return result + slice(figure, copied);
}
