import { amended } from "../amended";
import { isJoined, lowerAt, pastHyphen, type Token } from "../text/token";
import {
  AFTER_BARE_MULTIPLE,
  AFTER_RANK,
  AFTER_TIMES,
  ANNIVERSARIES,
  BARE_MULTIPLES,
  LOOSE_MULTIPLIERS,
  MULTIPLYING_VERBS,
  PERCENT,
  RANK_CUES,
  RANK_MARKS,
} from "../vocabulary/figure-words";
import { SCALE_WORDS, VAGUE_AMOUNTS } from "../vocabulary/numbers";
import { UNIT_SPELLINGS, UNITS, type Unit } from "../vocabulary/units";
import { figureOf, type Figure, type ReadingRules } from "./amount";
import { COMPOUNDS_OF_UNITS } from "../vocabulary/non-claims";
import { poundsAreWeight } from "./currency";
import { readWordDuration, withRemainder } from "./duration";
import { readPrefixedMoney, readSuffixedMoney } from "./money";
import { isMetres, readNumeral, readOrdinal, wordNumeral, type Numeral, type Part } from "./numeral";

export const FIGURE_OPENERS = [
  ...MULTIPLYING_VERBS.firstWords(),
  ...RANK_MARKS.firstWords(),
  ...LOOSE_MULTIPLIERS.firstWords(),
  ...VAGUE_AMOUNTS.keys(),
  ...SCALE_WORDS.keys(),
  "top",
  "halfway",
];

/** Units of one letter, which need more than their spelling: "40 t", "30d", "2.5s", "1.8m tall". */
function letterUnit(tokens: readonly Token[], at: number, { value, inWords }: Numeral): Unit | null {
  const letter = tokens[at]?.text;
  if (letter === "t") return UNITS.tonne;
  if (isMetres(tokens, at)) return UNITS.metre;
  if (inWords || !isJoined(tokens, at)) return null;
  if (letter === "d") return UNITS.day;
  return letter === "s" && !Number.isInteger(value) ? UNITS.second : null;
}

/** "3 times faster", or the ratio "3:1". */
function multipleEnd(tokens: readonly Token[], at: number, { value }: Numeral): number {
  const word = lowerAt(tokens, at);
  if (word === "times") return value <= 100 && AFTER_TIMES.has(lowerAt(tokens, at + 1)) ? at + 1 : 0;
  return word === ":" && isJoined(tokens, at + 1) && tokens[at + 1].lower === "1" ? at + 2 : 0;
}

function readWithUnit(tokens: readonly Token[], numeral: Numeral, rules: ReadingRules): Figure | null {
  // In "30+ days" the unit follows the plus sign.
  const plus = lowerAt(tokens, numeral.to) === "+" && isJoined(tokens, numeral.to);
  const at = pastHyphen(tokens, numeral.to + Number(plus));
  const hedge = plus ? "over" : undefined;
  const quantity = (unit: Unit, to: number): Figure =>
    figureOf({ kind: "quantity", unit, hedge }, numeral, numeral.from, to);
  const percent = PERCENT.at(tokens, at);
  if (percent && lowerAt(tokens, percent.to).startsWith("point")) return quantity(UNITS.point, percent.to + 1);
  if (percent) return figureOf({ kind: "percent", hedge }, numeral, numeral.from, percent.to);
  const money = readSuffixedMoney(tokens, numeral, rules);
  if (money) return money;
  if (poundsAreWeight(tokens, at, rules.currency)) return quantity(UNITS.lb, at + 1);
  const multiple = multipleEnd(tokens, at, numeral);
  if (multiple) return quantity(UNITS["×"], multiple);
  const letter = letterUnit(tokens, at, numeral);
  if (letter) return quantity(letter, at + 1);
  const unit = UNIT_SPELLINGS.at(tokens, at);
  // "74 year-round staff".
  if (unit && at === numeral.to && COMPOUNDS_OF_UNITS.at(tokens, at)) return null;
  return unit && withRemainder(tokens, quantity(unit.meaning, unit.to), rules);
}

/** The 100 of "hundreds of" or "100s of", and the index after the "of". */
function readRoundPlural(tokens: readonly Token[], at: number): Part | null {
  const word = lowerAt(tokens, at);
  const inDigits = lowerAt(tokens, at + 1) === "s" && /^10[0,]*$/.test(word);
  const value = inDigits ? Number(word.replaceAll(",", "")) : VAGUE_AMOUNTS.get(word);
  const of = at + (inDigits ? 2 : 1);
  return value && lowerAt(tokens, of) === "of" ? { value, to: of + 1 } : null;
}

/** "hundreds of", "tens of thousands of dollars", "a few million". */
function readVague(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  const loose = LOOSE_MULTIPLIERS.at(tokens, from);
  const scale = loose && SCALE_WORDS.get(lowerAt(tokens, loose.to));
  const least = scale ? { value: scale, to: loose.to + 1 } : readRoundPlural(tokens, from);
  if (!least) return null;
  let { value, to } = least;
  const larger = (scale ? SCALE_WORDS : VAGUE_AMOUNTS).get(lowerAt(tokens, to));
  if (larger) [value, to] = [value * larger, to + (lowerAt(tokens, to + 1) === "of" ? 2 : 1)];
  const numeral = wordNumeral(2 * value, from, to);
  const figure = readWithUnit(tokens, numeral, rules) ?? figureOf({ kind: "count" }, numeral, from, to);
  return amended(figure, { form: "vague", hedge: loose?.meaning ?? "over" });
}

function readMultiplyingVerb(tokens: readonly Token[], from: number): Figure | null {
  const verb = MULTIPLYING_VERBS.at(tokens, from);
  if (!verb) return null;
  const next = lowerAt(tokens, verb.to);
  const comparesWithName = tokens[verb.to]?.possessive || tokens[verb.to + 1]?.possessive;
  if (BARE_MULTIPLES.has(tokens[from].lower) && !AFTER_BARE_MULTIPLE.has(next) && !comparesWithName) return null;
  if (
    next === "down" ||
    (next === "a" && tokens[from].lower === "in") ||
    next === "-" ||
    (next === "as" && tokens[from].lower !== "twice")
  )
    return null;
  const numeral = wordNumeral(Number(verb.meaning), from, verb.to);
  return figureOf({ kind: "quantity", unit: UNITS["×"], form: "verb", hedge: "about" }, numeral, from, verb.to);
}

/** "Halfway to our goal" is about half of it. */
function readHalfway(tokens: readonly Token[], from: number): Figure | null {
  if (tokens[from].lower !== "halfway" || !/^(to|towards?|there)$/.test(lowerAt(tokens, from + 1))) return null;
  const share = { kind: "percent", form: "ratio", value: 50, step: 10, hedge: "about" } as const;
  return figureOf(share, wordNumeral(0.5, from, from + 1), from, from + 1);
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

function readLedByWord(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  return (
    readPrefixedMoney(tokens, from, rules) ??
    readRank(tokens, from, rules) ??
    readOrdinalFigure(tokens, from) ??
    readWordDuration(tokens, from, rules) ??
    readVague(tokens, from, rules) ??
    readHalfway(tokens, from) ??
    readMultiplyingVerb(tokens, from)
  );
}

/** Reads one amount with its currency or unit. Ranges, ratios, signs and hedges are built on it. */
export function readSingleFigure(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  if (from >= tokens.length) return null;
  const special =
    tokens[from].kind === "number"
      ? (readOrdinalFigure(tokens, from) ?? readVague(tokens, from, rules))
      : readLedByWord(tokens, from, rules);
  if (special) return special;
  const numeral = readNumeral(tokens, from, rules);
  if (!numeral) return null;
  const plain = numeral.fraction
    ? ({ kind: "percent", form: "ratio", value: numeral.value * 100, step: Math.min(10, numeral.value * 20) } as const)
    : ({ kind: "count" } as const);
  return readWithUnit(tokens, numeral, rules) ?? figureOf(plain, numeral, from, numeral.to);
}
