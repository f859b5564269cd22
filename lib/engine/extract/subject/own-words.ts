import { lowerAt } from "../../text/token";
import { LABEL_MARKS } from "../../vocabulary/cues";
import { POPULATIONS } from "../../vocabulary/measures";
import { isPastVerb } from "../../words/stem";
import { termTest, type Term } from "../../words/terms";
import type { Reading, SentenceReader } from "../reading";
import type { Stretch } from "../stretch";
import { WEIGHT, WordBag } from "./word-bag";

/** A subject while its words are gathered, the nearest first. */
export interface Gathering {
  readonly bag: WordBag;
  /** The anchor is a plain count, whose noun matters far more than the rest of its clause. */
  readonly counts: boolean;
  /** A noun phrase follows the anchor. */
  readonly hasNoun: boolean;
  /** Words before the anchor, in its own clause, could name a fact. */
  readonly hasBefore: boolean;
  counted: Term | null;
  /** Some word so far could name a fact. */
  named: boolean;
}

const isPopulation = termTest(POPULATIONS);
const LONGEST_DASHED_LABEL = 6;

/** The run of subject words nearest before the figure: "net revenue" in "net revenue grew by 21%". */
export function nearestBefore(reading: Reading, from: number, end: number): [from: number, to: number] {
  const { terms, tokens } = reading;
  let to = end;
  while (to > from && (terms[to - 1]?.minor ?? true)) to--;
  let start = to;
  while (start > from && (terms[start - 1] || tokens[start - 1].lower === "-")) start--;
  // In "margin has settled at 67%", the verb only links the figure to its subject.
  const isLink =
    to - start === 1 &&
    lowerAt(tokens, to) === "at" &&
    (isPastVerb(tokens[start].lower) || tokens[start].lower.endsWith("ing"));
  const earlier = isLink ? nearestBefore(reading, from, start) : null;
  return earlier && earlier[1] > earlier[0] ? earlier : [start, to];
}

/** "40% of customers" is about what they do, more than about customers. */
function isShareOfPopulation({ tokens, terms }: Reading, { anchor, countedAt }: Stretch): boolean {
  return countedAt !== null && lowerAt(tokens, anchor.to) === "of" && isPopulation(terms[countedAt]!);
}

/** What follows an "and" is mostly another statement. */
function statementEnd({ tokens, terms }: Reading, { anchor, noun, to }: Stretch): number {
  let at = Math.max(anchor.to, noun.to);
  while (at < to && (tokens[at].lower !== "and" || terms[at])) at++;
  return at;
}

/** The weights of the words before an anchor: the nearest run, and the rest. */
const BEFORE = {
  counted: { nearest: WEIGHT.leadIn, rest: WEIGHT.leadIn },
  withNoun: { nearest: WEIGHT.subject, rest: WEIGHT.clause },
  bare: { nearest: WEIGHT.head, rest: WEIGHT.soleClause },
};

function weightsBefore(counted: Term | null, hasNoun: boolean): { nearest: number; rest: number } {
  if (counted) return BEFORE.counted;
  return hasNoun ? BEFORE.withNoun : BEFORE.bare;
}

function weightAfter(counted: Term | null, hasBefore: boolean, counts: boolean): number {
  if (counted) return WEIGHT.afterCounted;
  if (!hasBefore) return WEIGHT.soleClause;
  return counts ? WEIGHT.aside : WEIGHT.clause;
}

/** Starts a subject from the anchor's own stretch. `before` is the run of subject words nearest before it. */
export function gatherStretch(
  reading: Reading,
  stretch: Stretch,
  before: [from: number, to: number],
  counts: boolean,
): Gathering {
  const { anchor, noun, countedAt } = stretch;
  const bag = new WordBag();
  const counted = counts && countedAt !== null ? reading.terms[countedAt] : null;
  const nounWeight = !counts && isShareOfPopulation(reading, stretch) ? WEIGHT.clause : WEIGHT.head;
  const hasNoun = bag.add(reading, nounWeight, noun.from, noun.to) || counted !== null;
  const { nearest, rest } = weightsBefore(counted, hasNoun);
  bag.add(reading, nearest, before[0], before[1]);
  const hasBefore = bag.add(reading, rest, stretch.from, anchor.from);
  const end = statementEnd(reading, stretch);
  const hasAfter = bag.add(reading, weightAfter(counted, hasBefore, counts), anchor.from, end);
  bag.add(reading, hasNoun ? WEIGHT.tail : WEIGHT.aside, end, stretch.to);
  return { bag, counts, hasNoun, hasBefore, counted, named: hasNoun || hasBefore || hasAfter };
}

/** "Revenue: $4M", "Revenue – $4M". */
function isLabelled({ tokens }: Reading, { from, leadFrom }: Stretch): boolean {
  const mark = lowerAt(tokens, from);
  return mark === ":" || (leadFrom === 0 && from <= LONGEST_DASHED_LABEL && LABEL_MARKS.has(mark));
}

function leadWeight({ hasBefore, hasNoun, named }: Gathering, labelled: boolean): number {
  if (hasBefore) return WEIGHT.background;
  if (labelled) return hasNoun ? WEIGHT.subject : WEIGHT.head;
  return named ? WEIGHT.leadIn : WEIGHT.borrowed;
}

/** Adds the clauses that lead up to the stretch, and its table row and column. */
export function addLabels(subject: Gathering, reading: Reading, stretch: Stretch, reader: SentenceReader): void {
  const { bag, hasNoun } = subject;
  const { row, column } = reading.sentence;
  if (bag.add(reading, leadWeight(subject, isLabelled(reading, stretch)), stretch.leadFrom, stretch.from))
    subject.named = true;
  for (const cell of [...row, column])
    if (cell && bag.add(reader.read(cell), hasNoun ? WEIGHT.subject : WEIGHT.head)) subject.named = true;
}
