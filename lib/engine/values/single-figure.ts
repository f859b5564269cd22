import { isJoined, lowerAt, pastHyphen, type Token } from "../text/token";
import { VAGUE_AMOUNTS } from "../vocabulary/numbers";
import { UNIT_SPELLINGS, UNITS } from "../vocabulary/units";
import { phrases, PhraseTable, wordSet } from "../vocabulary/word-table";
import type { Amount, Figure, ReadingRules } from "./amount";
import { poundsAreWeight, readCurrencyAfter, readCurrencyBefore, type CurrencyMark } from "./money";
import { readNumeral, readOrdinal, tidy, type Numeral } from "./numeral";

const PERCENT = phrases("%, percent, per cent, pct, pc");
const MULTIPLYING_VERBS = PhraseTable.of({
  "0.5": "halved, halving, halve, in half",
  "2": "doubled, doubling, doubles, double, twice, twofold",
  "3": "tripled, tripling, triples, triple, trebled, threefold",
  "4": "quadrupled, quadrupling, quadruple, fourfold",
  "5": "quintupled, fivefold",
  "10": "tenfold",
});
/** These are figures only in a comparison: "double the size", "twice as many". */
const BARE_MULTIPLES = wordSet("double doubles triple triples quadruple twice");
const AFTER_BARE_MULTIPLE = wordSet("the that our what its their last as");
const AFTER_TIMES = wordSet(
  "as more faster higher larger bigger greater the what our its less lower cheaper quicker longer better last over since",
);
const RANK_MARKS = phrases("#, no ., number, nr .");
const RANK_CUES = wordSet("ranked rank ranks ranking placed finished rated named voted");
const AFTER_RANK = wordSet("place largest biggest fastest best highest most busiest");
const ANNIVERSARIES = wordSet("anniversary birthday year");

export const FIGURE_OPENERS = [
  ...MULTIPLYING_VERBS.firstWords(),
  ...RANK_MARKS.firstWords(),
  ...VAGUE_AMOUNTS.keys(),
  "top",
];

export function figureOf(
  amount: Pick<Amount, "kind"> & Partial<Figure>,
  numeral: Numeral,
  from: number,
  to: number,
): Figure {
  const {
    kind,
    value = numeral.value,
    step = numeral.step,
    max,
    currency,
    unit,
    form = "plain",
    hedge,
    second,
    signed,
  } = amount;
  return {
    kind,
    value,
    step,
    max,
    currency,
    unit,
    form,
    hedge,
    second,
    signed,
    numeral,
    from,
    to,
    outer: { from, to },
  };
}

function wordNumeral(value: number, from: number, to: number): Numeral {
  return { from, to, value, step: 1, scale: 1, inWords: true, fraction: false };
}

function readPrefixedMoney(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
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

/** "5 dollars", "five dollars and twenty cents". */
function suffixedMoney(
  tokens: readonly Token[],
  numeral: Numeral,
  { currency, factor, to }: CurrencyMark,
  rules: ReadingRules,
): Figure {
  const cents = factor === 1 ? readNumeral(tokens, to + Number(lowerAt(tokens, to) === "and"), rules) : null;
  const small = cents && readCurrencyAfter(tokens, cents.to, rules.currency);
  if (cents && small?.factor === 0.01) {
    return figureOf(
      { kind: "money", currency, value: tidy(numeral.value + cents.value / 100), step: 0.01 },
      numeral,
      numeral.from,
      small.to,
    );
  }
  return figureOf(
    { kind: "money", currency, value: tidy(numeral.value * factor), step: numeral.step * factor },
    numeral,
    numeral.from,
    to,
  );
}

function isAndAHalf(tokens: readonly Token[], at: number): boolean {
  return lowerAt(tokens, at) === "and" && lowerAt(tokens, at + 1) === "a" && lowerAt(tokens, at + 2) === "half";
}

function readWithUnit(tokens: readonly Token[], numeral: Numeral, rules: ReadingRules): Figure | null {
  // In "30+ days" the unit follows the plus sign.
  const plus = lowerAt(tokens, numeral.to) === "+" && isJoined(tokens, numeral.to);
  const at = pastHyphen(tokens, numeral.to + Number(plus));
  const hedge = plus ? "over" : undefined;
  const quantity = (unit: Amount["unit"], to: number, value?: number): Figure =>
    figureOf({ kind: "quantity", unit, hedge, value }, numeral, numeral.from, to);
  const percent = PERCENT.at(tokens, at);
  if (percent && lowerAt(tokens, percent.to).startsWith("point")) return quantity(UNITS.point, percent.to + 1);
  if (percent) return figureOf({ kind: "percent", hedge }, numeral, numeral.from, percent.to);
  const mark = readCurrencyAfter(tokens, numeral.to, rules.currency);
  if (mark) return suffixedMoney(tokens, numeral, mark, rules);
  if (poundsAreWeight(tokens, at, rules.currency)) return quantity(UNITS.lb, at + 1);
  if (lowerAt(tokens, at) === "times" && numeral.value <= 100 && AFTER_TIMES.has(lowerAt(tokens, at + 1)))
    return quantity(UNITS["×"], at + 1);
  if (tokens[at]?.text === "t") return quantity(UNITS.tonne, at + 1);
  const unit = UNIT_SPELLINGS.at(tokens, at);
  if (!unit) return null;
  return isAndAHalf(tokens, unit.to)
    ? quantity(unit.meaning, unit.to + 3, numeral.value + 0.5)
    : quantity(unit.meaning, unit.to);
}

/** "half an hour", "a decade". */
function readWordDuration(tokens: readonly Token[], from: number): Figure | null {
  const half = tokens[from].lower === "half";
  const article = from + Number(half);
  if (lowerAt(tokens, article) !== "a" && lowerAt(tokens, article) !== "an") return null;
  const unit = UNIT_SPELLINGS.at(tokens, article + 1);
  if (unit?.meaning.dimension !== "time") return null;
  const andHalf = isAndAHalf(tokens, unit.to);
  // "A day" is more often a rate or a manner of speaking than a measurement.
  if (!half && !andHalf && unit.meaning.size <= UNITS.year.size && !/^(under|than)$/.test(lowerAt(tokens, from - 1)))
    return null;
  const numeral = wordNumeral(half ? 0.5 : andHalf ? 1.5 : 1, from, article + 1);
  return figureOf({ kind: "quantity", unit: unit.meaning, step: 0.1 }, numeral, from, unit.to + (andHalf ? 3 : 0));
}

/** "hundreds of", "tens of thousands of dollars". */
function readVague(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  let size = VAGUE_AMOUNTS.get(tokens[from].lower);
  if (!size || lowerAt(tokens, from + 1) !== "of") return null;
  let to = from + 2;
  const larger = VAGUE_AMOUNTS.get(lowerAt(tokens, to));
  if (larger) [size, to] = [size * larger, to + (lowerAt(tokens, to + 1) === "of" ? 2 : 1)];
  const numeral = wordNumeral(2 * size, from, to);
  return {
    ...(readWithUnit(tokens, numeral, rules) ?? figureOf({ kind: "count" }, numeral, from, to)),
    form: "vague",
    hedge: "over",
  };
}

function readMultiplyingVerb(tokens: readonly Token[], from: number): Figure | null {
  const verb = MULTIPLYING_VERBS.at(tokens, from);
  if (!verb) return null;
  const next = lowerAt(tokens, verb.to);
  const comparesWithName = tokens[verb.to]?.possessive || tokens[verb.to + 1]?.possessive;
  if (BARE_MULTIPLES.has(tokens[from].lower) && !AFTER_BARE_MULTIPLE.has(next) && !comparesWithName) return null;
  if (next === "down" || next === "-" || (next === "as" && tokens[from].lower !== "twice")) return null;
  const numeral = wordNumeral(Number(verb.meaning), from, verb.to);
  return figureOf({ kind: "quantity", unit: UNITS["×"], form: "verb", hedge: "about" }, numeral, from, verb.to);
}

/** "#1", "top 10". */
function readRank(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  const top = tokens[from].lower === "top";
  const at = top ? pastHyphen(tokens, from + 1) : RANK_MARKS.at(tokens, from)?.to;
  const numeral = at ? readNumeral(tokens, at, rules) : null;
  if (!numeral || numeral.fraction || numeral.value > 1000 || PERCENT.at(tokens, numeral.to)) return null;
  return figureOf({ kind: "quantity", unit: UNITS.rank, hedge: top ? "under" : undefined }, numeral, from, numeral.to);
}

/** "ranked 3rd", "our 10th anniversary", "our 10,000th order". */
function readOrdinalFigure(tokens: readonly Token[], from: number): Figure | null {
  const ordinal = readOrdinal(tokens, from);
  if (!ordinal) return null;
  const numeral = { ...wordNumeral(ordinal.value, from, ordinal.to), inWords: tokens[from].kind === "word" };
  const [before, next] = [lowerAt(tokens, from - 1), lowerAt(tokens, pastHyphen(tokens, ordinal.to))];
  const placed = RANK_CUES.has(before) || (AFTER_RANK.has(next) && !(ordinal.value === 1 && before === "the"));
  const unit = placed ? UNITS.rank : ANNIVERSARIES.has(next) && ordinal.value > 2 ? UNITS.year : undefined;
  return figureOf({ kind: unit ? "quantity" : "count", unit, form: "ordinal" }, numeral, from, ordinal.to);
}

/** Reads one amount with its currency or unit. Ranges, ratios, signs and hedges are built on it. */
export function readSingleFigure(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  if (from >= tokens.length) return null;
  const special =
    readPrefixedMoney(tokens, from, rules) ??
    readRank(tokens, from, rules) ??
    readOrdinalFigure(tokens, from) ??
    readWordDuration(tokens, from) ??
    readVague(tokens, from, rules) ??
    readMultiplyingVerb(tokens, from);
  if (special) return special;
  const numeral = readNumeral(tokens, from, rules);
  if (!numeral) return null;
  const plain = numeral.fraction
    ? ({ kind: "percent", form: "ratio", value: numeral.value * 100, step: Math.min(10, numeral.value * 20) } as const)
    : ({ kind: "count" } as const);
  return readWithUnit(tokens, numeral, rules) ?? figureOf(plain, numeral, from, numeral.to);
}
