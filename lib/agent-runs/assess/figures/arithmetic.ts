import { digitsOf, type Figure, isMultiple } from "../../claims/figures";
import { toFourPlaces } from "../../text/excerpts";
import { flatMap } from "../../text/flat-map";
import { termSet } from "../../text/terms";
import { wordSet } from "../../text/word-list";
import { rounds } from "./figure-match";

type Operation = [sign: string, result: (a: number, b: number) => number];

const OF_SHARES: readonly Operation[] = [
  ["÷", (a, b) => (a / b) * 100],
  ["against", (a, b) => Math.abs(a / b - 1) * 100],
  ["−", pointsBetween],
];
const OF_AMOUNTS: readonly Operation[] = [
  ["+", (a, b) => a + b],
  ["−", (a, b) => (a > b ? a - b : NaN)],
  ["×", (a, b) => (a === 1 || b === 1 ? NaN : a * b)],
  ["÷", (a, b) => (a === 1 || b === 1 ? NaN : a / b)],
  ["less a share of", (a, b) => (a > 1 && b > 0 && b < 1 ? a * (1 - b) : NaN)],
  ["plus a share of", (a, b) => (a > 1 && b > 0 && b < 1 ? a * (1 + b) : NaN)],
];

/** With no word of a calculation, only whole things are added, taken away or set against each other. */
const ON_COUNTS = wordSet("+ −");
const LARGE = 100;

const OF_MULTIPLES: readonly Operation[] = [["÷", (a, b) => a / b]];

const MAX_PER_PERIOD = 40;
const PERIODS = [
  { terms: termSet("year yearly annual annually annualised annualized arr"), counts: [12] },
  { terms: termSet("month monthly"), counts: [3, 6, 12, 30] },
  { terms: termSet("week weekly"), counts: [4, 7, 52] },
  { terms: termSet("day daily"), counts: [7, 24, 30, 31, 365] },
];

/** Two whole numbers are more likely counts than percentages. */
function pointsBetween(a: number, b: number): number {
  if (Number.isInteger(a) && Number.isInteger(b)) return NaN;
  return Math.abs(a) <= 1 ? (a - b) * 100 : a - b;
}

function isAnAmount(value: number): boolean {
  return Number.isInteger(value) || value >= LARGE;
}

/** How one value from each side gives the figure, or null. */
export function byArithmetic(
  figure: Figure,
  left: readonly number[],
  right: readonly number[],
  isAnnounced = true,
): string | null {
  const strict = precisely(figure);
  const mustDivideEvenly = figure.kind === "count" && figure.step >= 1 && !figure.hedge && !isMultiple(figure);
  const operations = figure.kind === "percent" ? OF_SHARES : isMultiple(figure) ? OF_MULTIPLES : OF_AMOUNTS;
  const working = (a: number, b: number): string | null => {
    if (!isAnnounced && !(isAnAmount(a) && isAnAmount(b))) return null;
    for (const [sign, result] of operations) {
      if (!isAnnounced && operations === OF_AMOUNTS && !ON_COUNTS.has(sign)) continue;
      if (sign === "÷" && mustDivideEvenly && a % b !== 0) continue;
      if (rounds(strict, result(a, b))) return `${toFourPlaces(a)} ${sign} ${toFourPlaces(b)}`;
    }
    return null;
  };
  for (const a of left) {
    for (const b of right) {
      const how = a && b && a !== b ? (working(a, b) ?? working(b, a)) : null;
      if (how) return how;
    }
    const isAShare = figure.kind === "percent" && a > 0 && !Number.isInteger(a);
    if (isAShare && rounds(strict, 100 - (a < 1 ? a * 100 : a))) return `what is left after ${toFourPlaces(a)}`;
  }
  return null;
}

/** The one calculation of two steps that is common: a difference in price, times a quantity. */
export function gainOnAQuantity(figure: Figure, values: readonly number[]): string | null {
  const gives = (result: number): boolean => Math.abs(result - Math.abs(figure.value)) <= Math.min(1, figure.step) / 2;
  for (const quantity of values.filter((value) => Number.isInteger(value) && value > 1)) {
    const prices = values.filter((value) => value !== quantity);
    for (const high of prices) {
      const low = prices.find((price) => price > 0 && price < high && gives((high - price) * quantity));
      if (low) return `(${high} − ${low}) × ${quantity}`;
    }
  }
  return null;
}

/** A total under a list or a table: the sum of the last three or more figures, or of every second or third of them. */
export function sumOfTheLast(figure: Figure, values: readonly number[]): string | null {
  const latestFirst = values.toReversed();
  for (const columns of digitsOf(figure) >= 3 ? [1, 2, 3] : [1]) {
    for (let column = 0; column < columns; column += 1) {
      let sum = 0;
      for (const [at, value] of latestFirst.filter((_, index) => index % columns === column).entries()) {
        sum += value;
        if (at >= 2 && rounds(figure, sum)) return `the sum of ${at + 1} figures beside it`;
      }
    }
  }
  return null;
}

/** A total of some of the figures round it. Only a figure of many digits is unlikely to be one by chance. */
export function sumOfSome(figure: Figure, values: readonly number[]): string | null {
  if (figure.kind === "percent" || figure.hedge || digitsOf(figure) < 3) return null;
  const parts = values
    .filter((value) => value >= figure.step && value < figure.value)
    .slice(digitsOf(figure) > 3 ? -8 : -4);
  const sums = parts.reduce((sums, part) => sums.concat(sums.map((sum) => sum + part)), [0]);
  return sums.some((sum) => Math.abs(sum - figure.value) < figure.step / 2) ? "the sum of figures beside it" : null;
}

/** A monthly amount for a year, or a total by the day. */
export function perPeriod(figure: Figure, values: readonly number[]): string | null {
  const periods = flatMap(PERIODS, ({ terms, counts }) => (figure.terms.some((word) => terms.has(word)) ? counts : []));
  if (figure.kind === "percent" || digitsOf(figure) < 2) return null;
  for (const count of periods) {
    for (const value of values.slice(0, MAX_PER_PERIOD)) {
      if (rounds(precisely(figure), value * count)) return `${toFourPlaces(value)} × ${count}`;
      if (rounds(precisely(figure), value / count)) return `${toFourPlaces(value)} ÷ ${count}`;
    }
  }
  return null;
}

/** A bound says too little to tell a calculation from a coincidence. */
export function precisely(figure: Figure): Figure {
  return figure.hedge ? { ...figure, hedge: undefined, step: Math.max(figure.step, figure.value / 25) } : figure;
}
