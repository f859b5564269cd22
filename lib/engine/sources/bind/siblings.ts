import { WEIGHT } from "../../extract/subject";
import { lowerAt } from "../../text/token";
import { wordSet } from "../../vocabulary/word-table";
import type { PassageReading } from "../find/shelf";
import { wordKey } from "../find/keys";
import type { RowReading } from "../read/read-row";
import type { Question } from "./candidate";
import { periodOfFigure } from "./periods";

/** Captions that differ in more words than this describe their tables, and do not merely name them. */
const MOST_NAMING_WORDS = 5;

const PLACING_WORDS = wordSet("in at for across within");

const keysOf = ({ labels }: RowReading): string[] =>
  labels.filter(({ isKey }) => isKey).flatMap(({ content }) => content.words);

export function areSiblings(a: RowReading, b: RowReading): boolean {
  const shared = a.values.filter(({ column }) => b.values.some((other) => other.column.text === column.text));
  return a.source === b.source && a.table !== b.table && shared.length * 2 > a.values.length;
}

/** How surely the draft says any of these words of its figure. */
function sureness({ owners, words }: Question, names: readonly string[]): number {
  const owning = owners.filter((owner) => owner.words.some((word) => names.includes(word)));
  const keys = names.map(wordKey);
  const saying = owning.length ? owning : words.filter(({ text }) => keys.includes(wordKey(text)));
  return Math.max(0, ...saying.map(({ weight }) => weight));
}

/**
 * Whether the draft puts a row or its figure under a table's name: "in the South", "South's Widget", or "South sold 40
 * Widgets". In "Okell scored 20 against the Hawks" it does not.
 */
function isPlacedIn(
  { claim: { sentence, figure } }: Question,
  names: readonly string[],
  row: readonly string[],
): boolean {
  const tokens = sentence.tokens.filter(({ lower }) => lower !== "the");
  const end = tokens.findIndex(({ lower, start }) => lower === "than" && start > sentence.tokens[figure.from].start);
  const [value, own] = [
    tokens.indexOf(sentence.tokens[figure.numeral.from]),
    tokens.findIndex(({ lower }) => row.includes(lower)),
  ];
  return tokens
    .slice(0, end < 0 ? undefined : end)
    .some(
      ({ lower }, at) =>
        names.includes(lower) &&
        (PLACING_WORDS.has(lowerAt(tokens, at - 1)) ||
          own === at + 1 ||
          (at < value && value < own && lowerAt(tokens, own - 1) !== "to")),
    );
}

/** Whether the draft speaks of the table that `other` is in, and not of the one that `row` is in. */
function prefers(question: Question, other: RowReading, row: RowReading, hasTwin: boolean): boolean {
  const periodOf = ({ caption }: RowReading): string => periodOfFigure(question.time, caption.times, false);
  if (question.isDated && periodOf(other) === "same" && periodOf(row) === "other" && !row.periods.length)
    return row.values.every(({ column }) => !column.times.length);
  const own = (a: RowReading, b: RowReading): string[] =>
    a.caption.words.filter((word) => !b.caption.words.includes(word));
  const [theirs, ours] = [own(other, row), own(row, other)];
  if (Math.max(theirs.length, ours.length) > MOST_NAMING_WORDS) return false;
  const sure = sureness(question, theirs);
  // A row that only one table has is found by its own name, unless the draft puts it in another.
  const isByOwnName = !hasTwin && sureness(question, keysOf(row)) > 0 && !isPlacedIn(question, theirs, keysOf(row));
  return sure >= WEIGHT.sentence && sure > sureness(question, ours) && !isByOwnName;
}

/** Whether the draft speaks of another table with the same columns as the row's, such as another region's or year's. */
export function isInOtherTable(question: Question, row: RowReading, rows: readonly RowReading[]): boolean {
  const siblings = rows.filter((other) => areSiblings(row, other));
  const hasTwin = siblings.some((other) => keysOf(other).join() === keysOf(row).join());
  return siblings.some((other) => prefers(question, other, row, hasTwin));
}

export function withoutOtherTables(question: Question, passages: readonly PassageReading[]): PassageReading[] {
  const rows = passages.filter((passage) => passage.kind === "row");
  return passages.filter((passage) => passage.kind !== "row" || !isInOtherTable(question, passage, rows));
}
