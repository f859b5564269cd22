import { amended } from "../amended";
import { hasWord, isJoined, lowerAt, pastHyphen, type Token } from "../text/token";
import { MOVED_BY, OUT_OF, RANGE_CUES, RANGE_JOINS, RATING_WORDS } from "../vocabulary/figure-words";
import { HEDGES_AFTER, HEDGES_BEFORE, MOVES_UP_TO, PASSES_A_MARK, TAKES_OVER } from "../vocabulary/hedges";
import { UNIT_SPELLINGS, UNITS } from "../vocabulary/units";
import { figureOf, type Figure, type ReadingRules } from "./amount";
import { readNumeral, tidy, type Numeral } from "./numeral";
import { readBracketedNegative, readSigned } from "./sign";
import { readSingleFigure } from "./single-figure";

const RATING_SCALES = new Set([5, 10, 100]);

function soundsRated(tokens: readonly Token[], first: Figure, second: Numeral, join: string): boolean {
  if (first.unit === UNITS.star || !Number.isInteger(first.value) || RATING_WORDS.has(lowerAt(tokens, second.to)))
    return true;
  const countsSomething = tokens[second.to]?.kind === "word" && /s$|^of$/.test(tokens[second.to].lower);
  return !countsSomething && (join === "/" || hasWord(tokens, RATING_WORDS, first.from - 5, first.from));
}

/** "9 out of 10" is a share, where "37 out of 41" gives two counts. */
function statesShare(part: number, { value: whole, inWords }: Numeral, join: string): boolean {
  if (join === "of") return whole === 10;
  const isOneInMany = part === 1 && whole % 5 === 0 && whole <= 1000;
  return whole > 0 && (whole <= 20 || whole === 100 || isOneInMany || (inWords && whole % 100 === 0));
}

/** "3 in 5" is a share; "4.7 out of 5" is a rating. */
function withDenominator(tokens: readonly Token[], first: Figure, rules: ReadingRules): Figure | null {
  const found = OUT_OF.at(tokens, pastHyphen(tokens, first.to));
  if (!found || first.form !== "plain" || (first.kind !== "count" && first.unit !== UNITS.star)) return null;
  const second = readNumeral(tokens, pastHyphen(tokens, found.to), rules);
  if (!second || second.fraction || !(first.value <= second.value) || lowerAt(tokens, second.to) === "%") return null;
  const join = lowerAt(tokens, found.to - 1) === "every" ? "in" : tokens[found.from].lower;
  const unit = UNIT_SPELLINGS.at(tokens, second.to);
  if (join !== "in" && RATING_SCALES.has(second.value) && soundsRated(tokens, first, second, join)) {
    return figureOf(
      { kind: "quantity", unit: UNITS.star, second },
      first.numeral,
      first.from,
      unit?.meaning === UNITS.star ? unit.to : second.to,
    );
  }
  if (unit || first.unit || !statesShare(first.value, second, join)) return null;
  const value = (100 * first.value) / second.value;
  return figureOf(
    { kind: "percent", form: "ratio", value, step: Math.min(10, value / 5), second },
    first.numeral,
    first.from,
    second.to,
  );
}

function joinsRange(tokens: readonly Token[], first: Figure, at: number): boolean {
  const [before, join] = [lowerAt(tokens, first.from - 1), lowerAt(tokens, at)];
  if (join === "and") return before === "between";
  if (join === "or") return first.kind === "count" && first.value < 10;
  if (join !== "to") return RANGE_JOINS.has(join);
  return before === "from" ? hasWord(tokens, RANGE_CUES, first.from - 6, first.from) : !MOVED_BY.has(before);
}

/** Either end of a range may leave its currency or unit to the other: "$2–3M", "5 to 10%". */
function measureAlike(first: Figure, last: Figure): boolean {
  if (first.unit && last.unit?.dimension !== first.unit.dimension) return false;
  return last.kind === first.kind || first.kind === "count" || (first.kind === "money" && last.kind === "count");
}

function withUpperEnd(tokens: readonly Token[], first: Figure, rules: ReadingRules): Figure | null {
  const at = lowerAt(tokens, pastHyphen(tokens, first.to)) === "to" ? pastHyphen(tokens, first.to) : first.to;
  if (first.form !== "plain" || !joinsRange(tokens, first, at)) return null;
  const last = readSingleFigure(tokens, pastHyphen(tokens, at + 1), rules);
  if (last?.form !== "plain" || !measureAlike(first, last)) return null;
  // In "$2–3M" the first number borrows the second's scale.
  const borrowed = first.numeral.scale === 1 && first.value * last.numeral.scale <= last.value ? last.numeral.scale : 1;
  const value = tidy(first.value * borrowed * (first.unit && last.unit ? first.unit.size / last.unit.size : 1));
  if (!(value < last.value)) return null;
  const { kind, currency } = first.kind === "count" ? last : first;
  const step = Math.min(first.step * borrowed, last.step);
  return figureOf(
    { kind, currency, unit: last.unit, value, max: last.value, step, second: last.numeral },
    first.numeral,
    first.from,
    last.to,
  );
}

/** "Went up to" and "turned over" hedge nothing. */
function belongsToVerb(tokens: readonly Token[], at: number): boolean {
  const verb = lowerAt(tokens, at - 1);
  return tokens[at].lower === "up" ? MOVES_UP_TO.has(verb) : tokens[at].lower === "over" && TAKES_OVER.has(verb);
}

function withHedge(tokens: readonly Token[], figure: Figure): Figure {
  const { from, to } = figure;
  const hasPlus = lowerAt(tokens, to) === "+" && isJoined(tokens, to);
  const isSum = isJoined(tokens, to + 1) && tokens[to + 1].kind === "number";
  if (hasPlus && !isSum) return amended(figure, { to: to + 1, outer: { from, to: to + 1 }, hedge: "over" });
  const article = lowerAt(tokens, from - 1) === "the" && PASSES_A_MARK.has(lowerAt(tokens, from - 2));
  const before = HEDGES_BEFORE.before(tokens, from - Number(article));
  if (before && !belongsToVerb(tokens, before.from)) {
    return amended(figure, { hedge: before.meaning, outer: { from: before.from, to } });
  }
  const after = HEDGES_AFTER.at(tokens, to);
  if (after) return amended(figure, { hedge: after.meaning, outer: { from, to: after.to } });
  return lowerAt(tokens, to + 1) === "and" && lowerAt(tokens, to + 2) === "counting"
    ? amended(figure, { hedge: "over" })
    : figure;
}

/** Reads the figure that starts at a token: an amount, range or ratio, with its sign and hedge. */
export function readFigure(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  const first =
    readSigned(tokens, from, rules) ??
    readBracketedNegative(tokens, from, rules) ??
    readSingleFigure(tokens, from, rules);
  return (
    first && withHedge(tokens, withDenominator(tokens, first, rules) ?? withUpperEnd(tokens, first, rules) ?? first)
  );
}
