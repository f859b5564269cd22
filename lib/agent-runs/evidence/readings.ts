import { termsOf } from "../knowledge/terms";
import { isFields } from "../transcript/transcript";
import { ends, shorten, type Step } from "./step";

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
  /** Worked out from the output, as a count or a sum, and not printed in it. */
  derived?: boolean;
}

const MAX_READINGS = 2000;
const MAX_DEPTH = 8;
const NUMBER =
  /(?<![\w.]|\w-)-?[$€£]?(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(\.\d+)?(e[-+]?\d+)?(?: ?(%|[KMGT]i?B\b|[kmg]b\b|ms\b)|([a-zA-Zµ]{1,3}))?(?!\w|\.\d)/g;
/** Digits that measure nothing: dates, times, the line numbers of a listing or a search. */
const NOT_MEASURES =
  /\d{4}-\d\d-\d\d(T[\d:.]+Z?)?|\b\d\d?:\d\d(:\d\d[.,]?\d*)?\b|^\s+\d+[→\t]|(?<=\.\w{1,4})(:\d+)+|^\d+[:→]|^\(\d+ rows?\)$/g;

const readings = new WeakMap<Step, Reading[]>();

export function readingsOf(step: Step): Reading[] {
  let known = readings.get(step);
  if (!known) {
    known = [];
    if (step.data) readData(step.data, "", [], known, 0);
    else known = readText(ends(step.output, 12_000));
    readings.set(step, known);
  }
  return known;
}

export function readText(text: string): Reading[] {
  const found: Reading[] = [];
  const lines = text.split("\n").filter((line) => /[A-Za-z\d]/.test(line));
  let table: Table | null = null;
  let heading: string[] = [];
  for (const [at, line] of lines.entries()) {
    if (found.length >= MAX_READINGS) break;
    if (table && readTableRow(line, table, found)) continue;
    if (table) found.push(...summarise(table.records, []));
    table = tableUnder(line, lines[at + 1] ?? "");
    if (table) continue;
    if (/^\s*\{"/.test(line) || /\d/.test(line)) readLine(line, heading, found);
    if (/^\s*[^\s\d][^:=]{0,40}:?\s*$/.test(line) && !/\s\d/.test(line)) heading = termsOf(line);
  }
  if (table) found.push(...summarise(table.records, []));
  return found;
}

function numbersIn(text: string): { value: number; unit: string; start: number; end: number }[] {
  return [...text.matchAll(NUMBER)].map(
    ({ 0: all, 1: whole, 2: fraction = "", 3: exponent = "", 4: spaced, 5: joined, index }) => ({
      value: Number(whole.replaceAll(",", "") + fraction + exponent) * (all.startsWith("-") ? -1 : 1),
      unit: spaced ?? joined ?? "",
      start: index,
      end: index + all.length,
    }),
  );
}

function readLine(line: string, heading: readonly string[], found: Reading[]): void {
  const text = line.slice(0, 2000).replace(NOT_MEASURES, (digits) => " ".repeat(digits.length));
  const numbers = numbersIn(text);
  if (!numbers.length) return;
  const lead = termsOf(text.slice(0, numbers[0].start)).slice(0, 8);
  const shown = shorten(line);
  for (const [at, { value, unit, start, end }] of numbers.entries()) {
    const before =
      text
        .slice(numbers[at - 1]?.end ?? 0, start)
        .split(/[,;|(]/)
        .at(-1) ?? "";
    const after = text.slice(end, numbers[at + 1]?.start).split(/[,;|()]|\S+\s*[:=]/)[0];
    const isNamed = /[:=]["'\s]*$/.test(before) || !/[a-z]/i.test(after);
    const label = isNamed
      ? termsOf(before).slice(-4)
      : [...termsOf(after).slice(0, 3), ...(at ? [] : termsOf(before).slice(-2))];
    found.push({
      value,
      unit,
      label: label.length || lead.length ? label : heading,
      row: [...lead, ...heading],
      line: shown,
    });
  }
  for (const { 1: minutes, 2: seconds } of text.matchAll(/\b(\d+)m ?(\d+(?:\.\d+)?)s\b/g)) {
    for (const [value, unit] of [
      [Number(minutes) * 60 + Number(seconds), "s"],
      [Number(minutes), "min"],
      [Number(seconds), "s"],
    ] as const) {
      found.push({ value, unit, label: lead.slice(-2), row: [], line: shown, derived: true });
    }
  }
}

type Cells = Record<string, unknown>;

interface Table {
  separator: RegExp;
  columns: string[];
  records: Cells[];
}

const SEPARATORS = [/\s*[|│]\s*/, /\t/, /,/, /\s{2,}/, /\s+/];

function cellsOf(line: string, separator: RegExp): string[] {
  return line.replace(/^[\s|│]+|[\s|│]+$/g, "").split(separator);
}

function tableUnder(header: string, next: string): Table | null {
  if (header.length > 400 || !/\d/.test(next) || /[:={]|\.$/.test(header)) return null;
  for (const separator of SEPARATORS) {
    const columns = cellsOf(header, separator);
    if (
      columns.length < 2 ||
      columns.some((column) => /^[-$]?[\d.,]+\S{0,2}$/.test(column) && !/^20\d\d$/.test(column))
    )
      continue;
    const cells = cellsOf(next, separator);
    // A data frame prints an index that has no heading.
    const fits = cells.length === columns.length || (cells.length === columns.length + 1 && /^\s/.test(header));
    if (fits && cells.some((cell) => /^[-+$€£]*\d/.test(cell))) return { separator, columns, records: [] };
  }
  return null;
}

function readTableRow(line: string, { separator, columns, records }: Table, found: Reading[]): boolean {
  const cells = cellsOf(line, separator);
  const extra = cells.length - columns.length;
  if (extra < 0 || extra > 1) return false;
  const row = cells.filter((cell) => !/^[-+$€£]*[\d.,]+\S{0,3}$/.test(cell)).flatMap(termsOf);
  const record: Cells = {};
  for (const [at, column] of columns.entries()) {
    const cell = cells[at + extra];
    const numbers = numbersIn(cell.replace(NOT_MEASURES, ""));
    record[column] = numbers.length === 1 && numbers[0].start <= 1 ? numbers[0].value : cell;
    for (const { value, unit } of numbers)
      found.push({ value, unit, label: termsOf(column), row, line: shorten(line) });
  }
  records.push(record);
  return true;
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
  } else if (Array.isArray(value)) {
    found.push({
      value: value.length,
      unit: "",
      label,
      row,
      line: `${key || "The result"}: a list of ${value.length}`,
      derived: true,
    });
    found.push(
      ...summarise(value.slice(0, MAX_READINGS).filter((item) => typeof item === "object" && item) as Cells[], label),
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
      .flatMap(([, item]) => (typeof item === "string" && item.length <= 40 ? termsOf(item) : []));
    const inner = [...label, ...names, ...row].slice(0, 30);
    for (const [name, item] of entries) readData(item, name, inner, found, depth + 1);
  }
}

/** The counts, sums and means that anyone would take from a list of records. */
function summarise(records: readonly Cells[], row: readonly string[]): Reading[] {
  if (records.length < 2) return [];
  const derive = (value: number, label: string, line: string): Reading => ({
    value,
    unit: "",
    label: termsOf(label),
    row,
    line,
    derived: true,
  });
  const found = [derive(records.length, "row", `${records.length} rows`)];
  for (const column of Object.keys(records[0]).slice(0, 30)) {
    const cells = records.map((record) => record[column]);
    const numbers = cells
      .map((cell) => (typeof cell === "string" && cell ? Number(cell) : cell))
      .filter((cell): cell is number => Number.isFinite(cell));
    if (numbers.length === cells.length) {
      const sum = numbers.reduce((total, number) => total + number, 0);
      const shown = `${column} adds up to ${Number(sum.toFixed(4))} over ${numbers.length} rows`;
      found.push(derive(sum, `total ${column}`, shown), derive(sum / numbers.length, `average ${column}`, shown));
      continue;
    }
    const counts = new Map<string, number>();
    for (const cell of cells) {
      if (typeof cell === "string" || typeof cell === "boolean")
        counts.set(String(cell), (counts.get(String(cell)) ?? 0) + 1);
    }
    if (counts.size >= records.length && records.length > 3) continue;
    for (const [name, count] of [...counts].slice(0, 12)) {
      found.push(
        derive(
          count,
          name === "true" ? column : name,
          `${count} of ${records.length} rows have ${column} ${shorten(name, 40)}`,
        ),
      );
    }
  }
  return found;
}
