import { isJoined, lowerAt, type Token } from "../text/token";
import { AFTER_A_LENGTH } from "../vocabulary/figure-words";
import { ARTICLES } from "../vocabulary/numbers";
import { UNIT_SPELLINGS, UNITS } from "../vocabulary/units";
import { figureOf, type Figure, type ReadingRules } from "./amount";
import { readNumeral, tidy, wordNumeral } from "./numeral";

/** "two years and a half". */
function withHalf(tokens: readonly Token[], figure: Figure): Figure | null {
  if (lowerAt(tokens, figure.to) !== "and") return null;
  const hasArticle = lowerAt(tokens, figure.to + 1) === "a";
  const half = figure.to + 1 + Number(hasArticle);
  // In "for a year and half of them stayed", the half is a share.
  if (lowerAt(tokens, half) !== "half" || (!hasArticle && tokens[half + 1]?.kind === "word")) return null;
  return figureOf({ ...figure, value: figure.value + 0.5 }, figure.numeral, figure.from, half + 1);
}

/** "2 hours and 30 minutes" and "2h30m" are one duration, in the smaller unit. */
function withSmallerUnit(tokens: readonly Token[], figure: Figure, rules: ReadingRules): Figure | null {
  if (figure.unit?.dimension !== "time") return null;
  const at = figure.to + Number(lowerAt(tokens, figure.to) === "and");
  const isShorthand = figure.unit === UNITS.hour && isJoined(tokens, at + 1) && tokens[at + 1].text === "m";
  const count = isShorthand ? { value: Number(tokens[at].lower), to: at + 1 } : readNumeral(tokens, at, rules);
  if (!count) return null;
  const small = isShorthand ? { meaning: UNITS.minute, to: at + 2 } : UNIT_SPELLINGS.at(tokens, count.to);
  if (small?.meaning.dimension !== "time" || AFTER_A_LENGTH.has(lowerAt(tokens, small.to))) return null;
  const inOne = figure.unit.size / small.meaning.size;
  // Only neighbouring units add up: "3 years and 20 minutes" are two durations.
  if (!(count.value < inOne) || inOne > 60) return null;
  const value = tidy(figure.value * inOne + count.value);
  return figureOf({ ...figure, unit: small.meaning, value, step: 1 }, figure.numeral, figure.from, small.to);
}

/** Takes in what is added to a quantity after its unit. */
export function withRemainder(tokens: readonly Token[], figure: Figure, rules: ReadingRules): Figure {
  return withHalf(tokens, figure) ?? withSmallerUnit(tokens, figure, rules) ?? figure;
}

/** "half an hour", "a decade", "an hour and 45 minutes". */
export function readWordDuration(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  const half = tokens[from].lower === "half";
  const article = from + Number(half);
  const unit = ARTICLES.has(lowerAt(tokens, article)) ? UNIT_SPELLINGS.at(tokens, article + 1) : null;
  if (unit?.meaning.dimension !== "time") return null;
  const numeral = wordNumeral(half ? 0.5 : 1, from, article + 1);
  const bare = figureOf({ kind: "quantity", unit: unit.meaning, step: 0.1 }, numeral, from, unit.to);
  // In "$40 a month and 14 days free", "a month" is a rate.
  const isRate = tokens.slice(Math.max(0, from - 2), from).some(({ kind }) => kind === "number");
  const whole = isRate ? bare : withRemainder(tokens, bare, rules);
  // "A day" alone is more often a rate or a manner of speaking than a measurement.
  const measures =
    half || whole !== bare || unit.meaning.size > UNITS.year.size || /^(under|than)$/.test(lowerAt(tokens, from - 1));
  return measures ? whole : null;
}
