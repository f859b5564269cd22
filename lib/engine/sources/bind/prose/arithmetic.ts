import type { FigureClaim } from "../../../extract/claim";
import type { Paragraph, Sentence } from "../../../text/document";
import { hasWord, textOf } from "../../../text/token";
import type { Amount } from "../../../values/amount";
import { inUnitOf } from "../../../values/compare";
import { UNITS } from "../../../vocabulary/units";
import { termTest } from "../../../words/terms";
import type { ProseReading } from "../../read/read-prose";
import { GAP_WORDS, LISTED_THINGS, SAVING_WORDS } from "../../vocabulary";
import { agreementOf, areComparable } from "../agreement";
import type { Question } from "../candidate";
import { contextOf, fitOf, termsIn } from "../context";
import type { Derived } from "../growth";
import { isYardstick } from "../stands";
import { kinship } from "../word-fit";

/** Any two numbers have a sum and a difference, so they must fit the claim this well to be the ones meant. */
const LEAST_FIT = { difference: 0.15, sum: 0.3 } as const;
/** The two ends of a difference are no more than this many figures apart. */
const FURTHEST_APART = 3;
const LONGEST_COUNTED_LIST = 10;
const LONGEST_NOUN_PHRASE = 2;
const LONGEST_LABEL = 12;

const isListedThing = termTest(LISTED_THINGS);
const written = ({ sentence, figure }: FigureClaim): string => textOf(sentence.tokens, figure);

function fitTo({ claim, neighbours }: Question, statement: FigureClaim, { figures }: ProseReading): number {
  return fitOf(contextOf(claim, neighbours), contextOf(statement, figures));
}

function isValue({ claim: { figure }, settings }: Question, amount: Amount): boolean {
  // 0.81 − 0.78 is not quite 0.03 in binary.
  const value = Number(amount.value.toPrecision(12));
  const agreement = areComparable(figure, amount) && agreementOf(figure, { ...amount, value }, settings);
  return agreement === "exactly" || (!!agreement && figure.hedge === "about");
}

function areOfOneKind({ figure: a, role, rates }: FigureClaim, other: FigureClaim): boolean {
  const b = other.figure;
  const isOtherRate = rates.length > 0 && other.rates.length > 0 && rates[0] !== other.rates[0];
  const isSingle = [a, b].every(({ max, form }) => max === undefined && form === "plain");
  return isSingle && a.kind === b.kind && areComparable(a, b) && role === other.role && !isOtherRate;
}

function statesAGap({ role, figure, sentence: { tokens } }: FigureClaim): boolean {
  const [from, to] = [Math.max(0, figure.outer.from - 3), figure.to + 4];
  return role === "change" || hasWord(tokens, SAVING_WORDS, from, to) || hasWord(tokens, GAP_WORDS, figure.to, to);
}

/** Whether the claim has it rising where the source's earlier value is the higher, or the other way round. */
function isBackwards({ direction }: FigureClaim, high: FigureClaim, low: FigureClaim): boolean {
  const [wasHigh, wasLow] = [high, low].map(isYardstick);
  return wasHigh !== wasLow && direction?.sense === (wasHigh ? "up" : "down");
}

/** "$150 off", where the source has a list price of $749 and an offer of $599. */
function difference(question: Question, reading: ProseReading): Derived | null {
  const { claim, neighbours } = question;
  if (!statesAGap(claim) || claim.figure.kind === "percent") return null;
  const isMeant = (each: FigureClaim): boolean =>
    neighbours.some(({ figure }) => figure.value === each.figure.value) ||
    fitTo(question, each, reading) >= LEAST_FIT.difference;
  for (const [at, first] of reading.figures.entries())
    for (const second of reading.figures.slice(at + 1, at + 1 + FURTHEST_APART)) {
      if (first.role !== "level" || !areOfOneKind(first, second)) continue;
      const gap = first.figure.value - inUnitOf(first.figure, second.figure).value;
      const [high, low] = gap > 0 ? [first, second] : [second, first];
      const size: Amount =
        first.figure.kind === "percent"
          ? { kind: "quantity", unit: UNITS.point, value: Math.abs(gap), step: 0 }
          : { ...first.figure, value: Math.abs(gap) };
      const isNear = second.sentence === first.sentence || second.sentence.previous === first.sentence;
      const areMeant = isNear ? [first, second].some(isMeant) : [first, second].every(isMeant);
      if (
        gap &&
        size.kind === claim.figure.kind &&
        isValue(question, size) &&
        areMeant &&
        !isBackwards(claim, high, low)
      )
        return { formula: `${written(high)} − ${written(low)}`, place: reading.placeOf(second.sentence) };
    }
  return null;
}

/** "475 cold rooms", where the source has "410 cold rooms in Nigeria and 65 in Ghana". */
function sum(question: Question, reading: ProseReading): Derived | null {
  for (const [at, first] of reading.figures.entries()) {
    const { sentence, figure } = first;
    const second = reading.figures[at + 1];
    if (second?.sentence !== sentence || figure.kind === "percent" || !areOfOneKind(first, second)) continue;
    const isAdded = sentence.tokens
      .slice(figure.to, second.figure.from)
      .some(({ lower }) => /^(and|plus)$/.test(lower));
    const total = { ...figure, value: figure.value + inUnitOf(figure, second.figure).value };
    if (isAdded && !isYardstick(second) && isValue(question, total) && fitTo(question, first, reading) >= LEAST_FIT.sum)
      return { formula: `${written(first)} + ${written(second)}`, place: reading.placeOf(sentence) };
  }
  return null;
}

/** The items of each list: bullets, or paragraphs that each open with a label. */
function listsIn({ document }: ProseReading): Paragraph[][] {
  const lists: Paragraph[][] = [[]];
  for (const paragraph of document.paragraphs) {
    const isLabelled = paragraph.tokens
      .slice(1, -1)
      .slice(0, LONGEST_LABEL)
      .some(({ lower }) => lower === ":");
    if (paragraph.kind === "item" || isLabelled) lists.at(-1)!.push(paragraph);
    else lists.push([]);
  }
  // Where a label comes back, it is a speaker's name.
  const labelOf = ({ tokens }: Paragraph): string => textOf(tokens, { from: 0, to: Math.min(2, tokens.length) });
  return lists.filter((items) => items[0]?.kind === "item" || new Set(items.map(labelOf)).size === items.length);
}

/** "Three plans", where the source lists three. */
function listLength({ claim: { figure, sentence } }: Question, reading: ProseReading): Derived | null {
  const { kind, form, value, to } = figure;
  if (kind !== "count" || form !== "plain" || value < 2 || value > LONGEST_COUNTED_LIST) return null;
  const things = termsIn(sentence)
    .slice(to, to + LONGEST_NOUN_PHRASE)
    .filter((term) => term !== null);
  const namesThings = (each: Sentence | null): boolean =>
    !!each && termsIn(each).some((term) => term && things.some((thing) => kinship(thing, term) > 0));
  const list = listsIn(reading).find(([item, ...others]) => {
    const first = item?.sentences[0];
    return others.length + 1 === value && (things.some(isListedThing) || [first.previous, first].some(namesThings));
  });
  return list ? { formula: `${list.length} items in a list`, place: reading.placeOf(list[0].sentences[0]) } : null;
}

/** What a writer may work out from a passage, besides a growth. */
export function workedOut(question: Question, passages: readonly ProseReading[]): Derived | null {
  for (const reading of passages) {
    const derived = difference(question, reading) ?? sum(question, reading) ?? listLength(question, reading);
    if (derived) return derived;
  }
  return null;
}
