import { ends, shorten } from "../text/excerpts";
import { remember } from "../text/remember";
import { termsOf } from "../text/terms";
import { type Fields, isFields } from "../transcript/transcript";
import { MAX_READINGS, readText } from "./read-text";
import { noted, type Step } from "./step";
import { summarise } from "./summarise";
import { talliesOf } from "./test-tally";

/** A number that a tool printed, with the words that say what it is. */
export interface Reading {
  value: number;
  /** As printed after it: "%", "ms", "M". */
  unit: string;
  /** Its own name: a key, a column, or the words beside it. */
  label: readonly string[];
  /** The words that tell it from others of that name: its row, or the rest of its line. */
  row: readonly string[];
  line: string;
  /** For the 3 of "1 of 3", the 1. */
  part?: number;
  /** Worked out from the output, and not printed in it. */
  derived?: "count" | "sum" | "product" | "unit";
  /** It says again what another reading says, so a sum must leave it out. */
  repeats?: boolean;
}

const MAX_DEPTH = 8;
const WORDS_READ = 4000;

/** Source code measures nothing, so it is not read. */
export const readingsOf = noted((step): readonly Reading[] => {
  if (step.showsCode) return [];
  const found = step.data ? [] : readText(ends(step.output, 12_000));
  if (step.data) readData(step.data, "", [], found, 0);
  if (step.deeds.some(({ kind }) => kind === "test")) found.push(...tallyReadings(step));
  return found;
});

/** The readings that a tool printed, each once. */
export const printedReadingsOf = noted((step): readonly Reading[] =>
  readingsOf(step).filter(({ derived, repeats }) => !derived && !repeats),
);

/** Every word that names or places one of its readings. */
export const readingTermsOf = noted((step): ReadonlySet<string> => {
  const terms = new Set<string>();
  let lastRow: readonly string[] | null = null;
  for (const { label, row } of readingsOf(step)) {
    for (const word of label) terms.add(word);
    if (row !== lastRow) for (const word of row) terms.add(word);
    lastRow = row;
  }
  return terms;
});

/** A runner may leave a count to be worked out, or split its failures in two. */
function tallyReadings(step: Step): Reading[] {
  const [tally] = talliesOf(step);
  if (!tally) return [];
  const columns = ["passed", "failed", "skipped", "total"] as const;
  return columns.map((column) => ({
    value: tally[column],
    unit: "",
    label: termsOf(column === "total" ? "total test" : column),
    row: ["test"],
    line: tally.line,
    repeats: true,
  }));
}

function readData(value: unknown, key: string, row: readonly string[], found: Reading[], depth: number): void {
  if (found.length >= MAX_READINGS || depth > MAX_DEPTH) return;
  const label = termsOf(key);
  if (typeof value === "number")
    found.push({ value, unit: "", label, row, line: key ? `"${key}": ${value}` : String(value) });
  else if (typeof value === "string" && /\d/.test(value)) {
    for (const reading of readText(ends(value, 4000))) {
      found.push({
        ...reading,
        label: reading.label.length ? reading.label : label,
        row: [...row, ...label, ...reading.row],
        line: shorten(`"${key}": ${reading.line}`),
      });
    }
  } else if (Array.isArray(value) && hasAHeader(value)) {
    readData(asRecords(value[0], value.slice(1)), key, row, found, depth);
  } else if (Array.isArray(value)) {
    found.push({
      value: value.length,
      unit: "",
      label,
      row,
      line: `${key || "The result"}: a list of ${value.length}`,
      derived: "count",
    });
    found.push(
      ...summarise(
        value.slice(0, MAX_READINGS).filter((item) => typeof item === "object" && item),
        label,
      ),
    );
    const names = value
      .slice(0, 12)
      .filter((item) => typeof item === "string")
      .flatMap(termsOf);
    for (const item of value)
      readData(item, key, typeof item === "number" ? [...row, ...names] : row, found, depth + 1);
  } else if (isFields(value)) {
    const entries = Object.entries(value);
    const names = entries
      .slice(0, 30)
      .map(([, item]) => (Array.isArray(item) && item.length === 1 ? item[0] : item))
      .flatMap((item) => (typeof item === "string" && item.length <= 40 ? termsOf(item) : []));
    const inner = [...label, ...names, ...row].slice(0, 30);
    for (const [name, item] of entries) readData(item, name, inner, found, depth + 1);
  }
}

/** A spreadsheet gives its cells as lists, and the first names the columns. */
function hasAHeader(rows: unknown[]): rows is [string[], ...unknown[][]] {
  const [header, ...body] = rows.slice(0, MAX_READINGS);
  if (!Array.isArray(header) || !body.length || !header.every((name) => typeof name === "string" && /^\D/.test(name)))
    return false;
  return body.every((cells) => Array.isArray(cells) && cells.length <= header.length && cells.some(isANumber));
}

function isANumber(cell: unknown): boolean {
  return typeof cell === "number" || (typeof cell === "string" && /^-?\d+(,\d{3})*(\.\d+)?$/.test(cell));
}

function asRecords(columns: readonly string[], rows: readonly unknown[][]): Fields[] {
  const valueOf = (cell: unknown): unknown => (isANumber(cell) ? Number(String(cell).replaceAll(",", "")) : cell);
  return rows
    .slice(0, MAX_READINGS - 1)
    .map((cells) => Object.fromEntries(cells.map((cell, at) => [columns[at], valueOf(cell)])));
}

const readWords = remember(
  (text): readonly Reading[] =>
    /\d/.test(text) ? readText(text.replace(/(?<=\d)_(?=\d)/g, "").replace(/(?<= -[a-zA-Z])(?=\d)/g, " ")) : [],
  2 * WORDS_READ + 1,
);

/** The numbers of a call or of a person's message, which claim after claim is compared with. */
export function readingsInWords(text: string): readonly Reading[] {
  return readWords(ends(text, WORDS_READ));
}

export const readingsInCall = noted(({ request }) => readingsInWords(request));
