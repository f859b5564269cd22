import { ends, shorten } from "../text/excerpts";
import { flatMap } from "../text/flat-map";
import { remember } from "../text/remember";
import { termsOf } from "../text/terms";
import { type Fields, isFields } from "../transcript/transcript";
import { MAX_READINGS, readText } from "./read-text";
import { newReading, type Reading } from "./reading";
import { noted, type Step } from "./step";
import { type Cells, summarise } from "./summarise";
import { talliesOf } from "./test-tally";

const MAX_DEPTH = 8;
const MAX_ROW = 30;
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

/** A runner may leave a count to be worked out, or split its failures in two. */
function tallyReadings(step: Step): Reading[] {
  const [tally] = talliesOf(step);
  if (!tally) return [];
  const columns = ["passed", "failed", "skipped", "total"] as const;
  return columns.map((column) =>
    newReading({
      value: tally[column],
      label: termsOf(column === "total" ? "total test" : column),
      row: ["test"],
      line: tally.line,
      repeats: true,
    }),
  );
}

function readData(value: unknown, key: string, row: readonly string[], found: Reading[], depth: number): void {
  if (found.length >= MAX_READINGS || depth > MAX_DEPTH) return;
  if (typeof value === "number")
    found.push(newReading({ value, label: termsOf(key), row, line: key ? `"${key}": ${value}` : String(value) }));
  else if (typeof value === "string") readString(value, key, row, found);
  else if (Array.isArray(value)) readList(value, key, row, found, depth);
  else if (isFields(value)) readRecord(value, key, row, found, depth);
}

function readString(text: string, key: string, row: readonly string[], found: Reading[]): void {
  if (!/\d/.test(text)) return;
  for (const { value, unit, label, row: ownRow, line, part, derived } of readValue(ends(text, 4000))) {
    found.push(
      newReading({
        value,
        unit,
        label: label.length ? label : termsOf(key),
        row: [...row, ...termsOf(key), ...ownRow],
        line: shorten(`"${key}": ${line}`),
        part,
        derived,
      }),
    );
  }
}

/** Records share their dates, codes and prices. */
const readValue = remember((text): readonly Reading[] => readText(text));

function readList(items: unknown[], key: string, row: readonly string[], found: Reading[], depth: number): void {
  if (hasAHeader(items)) return readList(asRecords(items[0], items.slice(1)), key, row, found, depth);
  const label = termsOf(key);
  const line = `${key || "The result"}: a list of ${items.length}`;
  found.push(newReading({ value: items.length, label, row, line, derived: "count" }));
  const records = items
    .slice(0, MAX_READINGS)
    .filter((item): item is Cells => typeof item === "object" && item !== null);
  found.push(...summarise(records, label));
  let numberRow: readonly string[] | undefined;
  for (const item of items) {
    if (typeof item !== "number") readData(item, key, row, found, depth + 1);
    else {
      numberRow ??= [...row, ...flatMap(items.slice(0, 12), (name) => (typeof name === "string" ? termsOf(name) : []))];
      readData(item, key, numberRow, found, depth + 1);
    }
  }
}

function readRecord(record: Fields, key: string, row: readonly string[], found: Reading[], depth: number): void {
  const [names, values] = [Object.keys(record), Object.values(record)];
  const words = termsOf(key).slice();
  for (let at = 0; at < values.length && at < MAX_ROW; at += 1) {
    const value = values[at];
    const item: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
    if (typeof item === "string" && item.length <= 40) words.push(...termsOf(item));
  }
  const inner = [...words, ...row].slice(0, MAX_ROW);
  for (let at = 0; at < values.length; at += 1) readData(values[at], names[at], inner, found, depth + 1);
}

/** A spreadsheet gives its cells as lists, and the first names the columns. */
function hasAHeader(rows: unknown[]): rows is [string[], ...unknown[][]] {
  const header: unknown = rows[0];
  if (
    !Array.isArray(header) ||
    rows.length < 2 ||
    !header.every((name) => typeof name === "string" && /^\D/.test(name))
  )
    return false;
  return rows
    .slice(1, MAX_READINGS)
    .every((cells) => Array.isArray(cells) && cells.length <= header.length && cells.some(isANumber));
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
