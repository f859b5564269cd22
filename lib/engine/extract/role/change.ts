import { hasWord, lowerAt, type Token } from "../../text/token";
import type { Figure } from "../../values/amount";
import {
  ADDED_AFTER,
  ADDITIONS,
  CHANGE_NOUNS,
  COMPARATIVES,
  DIRECTIONS,
  HALF_OF_BEFORE,
  NOUNS_OF_MOVEMENT,
  OF_THE_TIME,
  OUTDOING,
  OWNING_WORDS,
} from "../../vocabulary/cues";
import type { FigureClaim } from "../claim";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";
import { directionAt, directionBefore } from "./direction";
import { indexBefore } from "./word-before";

export type Change = Pick<FigureClaim, "direction" | "addition">;

const UNDIRECTED: Change = { direction: null, addition: false };
/** How many tokens from the figure a word of change may stand. */
const REACH = { after: 8, verb: 4, label: 4 };
const LONGEST_LABEL = 6;

/** A percentage, points or a multiple. */
function isRelative({ kind, unit }: Figure): boolean {
  return kind === "percent" || unit?.dimension === "points" || unit?.dimension === "multiple";
}

/** "We grow 64 varieties", "the agent adds 0.8 ms". */
function isPlainObject(verb: string, { kind }: Figure, { countedAt }: Stretch): boolean {
  if (verb === "adds") return kind !== "count";
  return countedAt !== null && (verb === "grow" || verb === "grows" || verb === "growing");
}

/** "Rose 12%", "up 12%". */
function changeJustBefore({ tokens, terms }: Reading, at: number): Change | null {
  const word = lowerAt(tokens, at);
  if (terms[at]?.parts.length || (COMPARATIVES.has(word) && word !== "up" && word !== "down")) return null;
  const direction = directionAt(tokens, at);
  return direction && { direction, addition: ADDITIONS.has(word) };
}

/** "40 new", "12% higher", "a 12% jump", but not "$500 up front". */
function makesChange(word: string, next: string, { kind }: Figure): boolean {
  if (word === "new" || word === "added" || word === "gained") return true;
  // "Three days off the wait", where "20% off" is a discount.
  if (word === "off") return kind === "quantity" && /^(the|our|their)$/.test(next);
  return (
    (COMPARATIVES.has(word) && next !== "to" && next !== "front") || (NOUNS_OF_MOVEMENT.has(word) && kind !== "count")
  );
}

/** "12% higher", "40 stores were added", "12% revenue growth". */
function changeAfter({ tokens, terms, times }: Reading, figure: Figure, stretch: Stretch): Change | null {
  const after = figure.outer.to;
  for (let i = after; i < Math.min(stretch.to, after + REACH.after); i++) {
    const { lower } = tokens[i];
    const next = lowerAt(tokens, i + 1);
    const isDownPayment = lower === "down" && figure.kind === "money" && next !== "on" && next !== "from";
    if (isDownPayment) break;
    const isAdjacent = i === after || (i - 1 === stretch.countedAt && next === "than");
    if (isAdjacent && makesChange(lower, next, figure))
      return { direction: directionAt(tokens, i), addition: ADDITIONS.has(lower) };
    const added = ADDED_AFTER.at(tokens, i);
    if (added && (i === stretch.noun.to || i <= after + 1))
      return { direction: directionAt(tokens, added.to - 1), addition: true };
    if (CHANGE_NOUNS.has(lower) && DIRECTIONS.has(lower) && (isAdjacent || figure.kind === "percent"))
      return { direction: directionAt(tokens, i), addition: false };
    if (!terms[i] && lower !== "-" && !times.some(({ from, to }) => i >= from && i < to)) break;
  }
  return null;
}

/** "Cut costs by $2M", "an increase of 40", "grew revenue 12%". `at` is the word before the figure. */
function changeEarlier(reading: Reading, figure: Figure, stretch: Stretch, at: number): Change | null {
  const { tokens, terms } = reading;
  const direction = directionBefore(reading, stretch.from, at + 1);
  if (!direction) return null;
  const before = lowerAt(tokens, at);
  const word = tokens[direction.at].lower;
  const isNoun = CHANGE_NOUNS.has(word) || NOUNS_OF_MOVEMENT.has(word);
  const givesItsSize =
    isNoun && before === "of" && lowerAt(tokens, at + 1) !== "our" && !hasWord(tokens, OWNING_WORDS, direction.at, at);
  const followsObject = terms[at] !== null && at - direction.at <= REACH.verb;
  const governs = before === "by" || givesItsSize || (isRelative(figure) && (isNoun || followsObject));
  return governs ? { direction, addition: false } : null;
}

/** "Growth: 12%". */
function isLabelledChange(tokens: readonly Token[], { from, leadFrom }: Stretch): boolean {
  if (lowerAt(tokens, from) === ":" && from - leadFrom > LONGEST_LABEL) return false;
  return hasWord(tokens, CHANGE_NOUNS, Math.max(leadFrom, from - REACH.label), from);
}

/** "12% year over year", "3 points", "beat it by 40": a change, though no word says which way. */
function isUndirectedChange({ tokens, times }: Reading, figure: Figure, stretch: Stretch, at: number): boolean {
  const before = lowerAt(tokens, at);
  if (!isRelative(figure)) return before === "by" && hasWord(tokens, OUTDOING, stretch.from, at);
  return (
    figure.kind !== "percent" ||
    before === "by" ||
    (before !== "at" && isLabelledChange(tokens, stretch)) ||
    times.some(({ compares, from }) => compares && from === figure.outer.to)
  );
}

const headsChanges = (header: readonly Token[]): boolean =>
  hasWord(header, CHANGE_NOUNS) || lowerAt(header, 0) === "vs";

/** The change that a figure measures, if its own words or its table's header make it one. */
export function changeOf(reading: Reading, figure: Figure, stretch: Stretch, header: readonly Token[]): Change | null {
  const { tokens } = reading;
  if (figure.signed && (figure.kind === "percent" || figure.value > 0 || figure.unit))
    return { direction: { sense: figure.value < 0 ? "down" : "up", at: figure.from }, addition: true };
  const at = indexBefore(tokens, figure);
  const before = lowerAt(tokens, at);
  if (before === "to" || before === "from" || OF_THE_TIME.at(tokens, figure.outer.to)) return null;
  const isHalf = figure.form === "ratio" && figure.value === 50;
  if (isHalf && HALF_OF_BEFORE.at(tokens, figure.to)) return UNDIRECTED;
  if (isPlainObject(before, figure, stretch)) return null;
  return (
    changeJustBefore(reading, at) ??
    changeAfter(reading, figure, stretch) ??
    changeEarlier(reading, figure, stretch, at) ??
    (headsChanges(header) || isUndirectedChange(reading, figure, stretch, at) ? UNDIRECTED : null)
  );
}

/** Besides its subject, only a conjunction comes before the figure. */
function onlyJoins({ tokens, terms }: Reading, from: number, to: number): boolean {
  const others = tokens.slice(from, to).filter(({ lower }, i) => lower !== "," && !terms[from + i]);
  return others.length === 1 && /^(and|or|while)$/.test(others[0].lower);
}

/** "…and 60% renewed" says something of its own. */
function hasOwnPredicate({ tokens, terms, times }: Reading, from: number, to: number): boolean {
  return !times.length && lowerAt(tokens, from) !== "in" && terms.slice(from, to).some((term) => term && !term.minor);
}

/** A second change may leave its verb out: "up 16% on Q2 and 60% on the year", "closings rose 12%, and revenue 15%". */
export function continuedChange(
  reading: Reading,
  figure: Figure,
  stretch: Stretch,
  previous: FigureClaim | undefined,
): Change | null {
  if (previous?.role !== "change" || (previous.figure.kind !== figure.kind && !previous.addition)) return null;
  if (!onlyJoins(reading, stretch.from, figure.outer.from)) return null;
  const tokensBefore = figure.outer.from - stretch.from;
  if (previous.addition && tokensBefore === 1) return { direction: previous.direction, addition: true };
  if (stretch.noun.to !== stretch.noun.from) return null;
  if (tokensBefore > 2) return figure.kind === "percent" ? UNDIRECTED : null;
  return hasOwnPredicate(reading, figure.outer.to, stretch.to)
    ? null
    : { direction: previous.direction, addition: false };
}
