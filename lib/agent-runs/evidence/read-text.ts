import { shorten } from "../text/excerpts";
import { flatMap } from "../text/flat-map";
import { remember } from "../text/remember";
import { termsOf } from "../text/terms";
import { matchesOf } from "../text/word-list";
import { newReading, type Reading } from "./reading";
import { type Cells, summarise } from "./summarise";

export const MAX_READINGS = 2000;
const NUMBER =
  /(?<![\w.]|\w-|[a-z]{2}\/)-?[$€£]?(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(\.\d+)?([eE][-+]?\d+)?(?: ?(%|[KMGT]i?B\b|[kmg]b\b|[nuµm]s\b|s\b(?!\/)|(?:sec|second|min|minute|hour)s?\b)|([a-zA-Zµ]{1,3}))?(?!\w|\.\d)/g;
/** Digits that measure nothing: dates, times, the line numbers of a listing or a search, the end of a card. */
const NOT_MEASURES =
  /\d{4}-\d\d-\d\d(T[\d:.]+Z?)?|\b20\d\d-(0\d|1[0-2]|[QW]\d+)\b|\b\d\d?:\d\d(:\d\d[.,]?\d*)?\b|^\s+\d+[→\t]|(?<=\.\w{1,4})(:\d+)+|^\d+[:→]|^\(\d+ rows?\)$|\bmode 1\d{5}\b|(?<=\b(?:visa|mastercard|amex)(?: ending(?: in)?)?[ *•]{1,6})\d{4}\b/gi;

/** Statistics packages print 0.25 as ".25". */
const BARE_POINT = /\.(?=\d)(?<=[\s=(]-?\.)/g;

/** Little words that can be all of a label. */
const DIRECTION = /^\s*(up|down)\s*[:=]/;
const NAMED_LAST = / - ([A-Za-z][\w.]*)( \(\S+\))?$/;
const SPELLED_DURATION = /\b(?=\d+h ?\d+m|\d+m(?:in)? ?\d)(?:(\d+)h ?)?(\d+)m(?:in)? ?(?:(\d+(?:\.\d+)?)s)?\b/g;
const CLOCK_DURATION = /\b(?:(\d+):)?(\d\d?):(\d\d(?:\.\d+)?)\b/g;
const TIME_TAKEN = /elapsed|duration|took|\btime:|runtime|\bwall\b|(finished|completed|done) in|\bin \d+:\d\d|<\d\d:/i;

/** The numbers of plain output, each named by its column or by the words beside it. */
export function readText(text: string): Reading[] {
  const found: Reading[] = [];
  const lines = withPlainLabels(text.replace(BARE_POINT, "0."))
    .split("\n")
    .filter((line) => /[A-Za-z\d]/.test(line));
  let table: Table | null = null;
  let heading: readonly string[] = [];
  for (let at = 0; at < lines.length && found.length < MAX_READINGS; at += 1) {
    const line = lines[at];
    if (table && readTableRow(line, table, found)) continue;
    if (table) found.push(...summarise(table.records, []));
    table = at + 1 < lines.length ? tableUnder(line, lines[at + 1]) : null;
    if (table) continue;
    if (/\d/.test(line)) found.push(...(heading.length ? readLine(line, heading) : readLineAlone(line)));
    if (!/\s\d/.test(line) && /^\s*[^\s\d][^:=]{0,40}:?\s*$/.test(line)) heading = termsOf(line);
  }
  if (table) found.push(...summarise(table.records, []));
  return found;
}

function withPlainLabels(text: string): string {
  // A data frame's summary calls the median "50%".
  if (text.includes("\n50%  ")) return text.replace(/^50% {2}/gm, "median  ");
  if (text.includes("p(9")) return text.replace(/\bp\((\d\d)\)/g, "p$1");
  // A path and a number alone, line after line, are counts by file.
  if (text.includes(":") && /^\S+\.\w+:\d+\n\S+\.\w+:\d+$/m.test(text))
    return text.replace(/(?<=^\S+):(?=\d+$)/gm, ": ");
  // Numbers before a tab count things, unless they run on as line numbers do.
  const numbered = /^ +(\d+)\t.*\n +(\d+)\t/.exec(text);
  return numbered && Number(numbered[2]) !== Number(numbered[1]) + 1 ? text.replaceAll("\t", " ") : text;
}

function numbersIn(text: string): { value: number; unit: string; start: number; end: number }[] {
  return matchesOf(text, NUMBER).map(
    ({ 0: all, 1: whole, 2: fraction = "", 3: exponent = "", 4: spaced, 5: joined, index }) => ({
      value:
        Number((whole.length > 4 ? whole.replaceAll(",", "") : whole) + fraction + exponent) *
        (all.startsWith("-") ? -1 : 1),
      unit: spaced ?? joined ?? "",
      start: index,
      end: index + all.length,
    }),
  );
}

/** A program prints many of its lines on every run. */
const readLineAlone = remember((line) => readLine(line, []));

function readLine(line: string, heading: readonly string[]): Reading[] {
  const found: Reading[] = [];
  const head = line.slice(0, 2000);
  const text = /[-:→\t(]|mode|visa|card|amex/i.test(head)
    ? head.replace(NOT_MEASURES, (digits) => " ".repeat(digits.length))
    : head;
  readDurations(head, found);
  const numbers = numbersIn(text);
  if (!numbers.length) return found;
  const lead = termsOf(text.slice(0, numbers[0].start)).slice(0, 8);
  const shown = shorten(line);
  // A summary may name its subject last: "Passed: 88, Total: 88 - Catalog.Tests.dll".
  const trailer = text.includes(" - ") ? termsOf(NAMED_LAST.exec(text.slice(-120))?.[1] ?? "") : [];
  const row = heading.length || trailer.length ? [...lead, ...heading, ...trailer] : lead;
  for (let at = 0; at < numbers.length; at += 1) {
    const { value, unit, start, end } = numbers[at];
    const previous = at ? numbers[at - 1] : null;
    const from = previous?.end ?? 0;
    let opening = start;
    while (opening > from && !",;|(".includes(text[opening - 1])) opening -= 1;
    const before = text.slice(opening, start);
    const rest = text.slice(end, numbers.at(at + 1)?.start);
    const closing = rest.search(/[,;|()]|\S+\s*[:=]/);
    const after = closing < 0 ? rest : rest.slice(0, closing);
    const isNamed = /[:=]["'\s]*$/.test(before) || !/[a-z]/i.test(after);
    const label = isNamed
      ? termsOf(before).slice(-4)
      : [...termsOf(after).slice(0, 3), ...(at ? [] : termsOf(before).slice(-2))];
    const part = previous && /^ ?(of|out of|\/) ?$/.test(before) ? previous.value : undefined;
    found.push(
      newReading({
        value,
        unit,
        part,
        label: label.length || lead.length ? label : (DIRECTION.exec(before)?.slice(1) ?? heading),
        row,
        line: shown,
      }),
    );
  }
  return found;
}

/** "1m22s" and, on a line that speaks of time taken, "0:12:41". Each is given whole, and in its parts. */
function readDurations(line: string, found: Reading[]): void {
  if (!/\d[:hm]/.test(line)) return;
  const spans = matchesOf(line, SPELLED_DURATION).concat(TIME_TAKEN.test(line) ? matchesOf(line, CLOCK_DURATION) : []);
  for (const { 1: hours = "0", 2: minutes, 3: seconds = "0", index } of spans) {
    const label = termsOf(line.slice(0, index)).slice(-2);
    const add = (value: number, unit: string): number =>
      found.push(newReading({ value, unit, label, row: [], line: shorten(line), derived: "unit" }));
    add(Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds), "s");
    add(Number(minutes), "min");
    add(Number(seconds), "s");
    if (Number(hours)) add(Number(hours), "h");
  }
}

interface Table {
  separator: RegExp;
  columns: string[];
  /** 1 where each row starts with an index that has no heading, and otherwise 0. */
  indexed: number;
  records: Cells[];
}

const SEPARATORS = [/\s*[|│]\s*/, /\t/, /,/, /\s{2,}/, /\s+/];

function cellsOf(line: string, separator: RegExp): string[] {
  return line.replace(/^[\s|│]+|[\s|│]+$/g, "").split(separator);
}

function tableUnder(header: string, next: string): Table | null {
  if (
    !/\d/.test(next) ||
    header.length > 400 ||
    /(^|\s\s)\d+ [a-z]/.test(header) ||
    /[:={]|[.!?]$|^\s*[>$] /.test(header)
  )
    return null;
  for (const separator of SEPARATORS) {
    if (!separator.test(header)) continue;
    const columns = cellsOf(header, separator);
    if (
      columns.length < 2 ||
      columns.some((column) => /^[-$]?[\d.,]+\S{0,2}( |$)/.test(column) && !/^20\d\d$/.test(column))
    )
      continue;
    const cells = cellsOf(next, separator);
    // A data frame prints an index that has no heading.
    const fits = cells.length === columns.length || (cells.length === columns.length + 1 && /^\s/.test(header));
    const isARowItself = columns.some((column, at) => column === cells[at]);
    if (fits && !isARowItself && cells.some((cell) => /^[-+$€£]*\d/.test(cell)))
      return { separator, columns, indexed: cells.length - columns.length, records: [] };
  }
  return null;
}

function readTableRow(line: string, { separator, columns, indexed, records }: Table, found: Reading[]): boolean {
  const cells = cellsOf(line, separator);
  // A line of totals may leave its first cell blank.
  if (cells.length === columns.length - 1 && /^ {2,}\|/.test(line)) cells.unshift("");
  const extra = cells.length - columns.length;
  if (extra !== indexed) return false;
  const row = flatMap(cells, (cell) => (/^[-+$€£]*[\d.,]+\S{0,3}$/.test(cell) ? [] : termsOf(cell)));
  const record: Cells = {};
  for (const [at, column] of columns.entries()) {
    const cell = cells[at + extra];
    const numbers = numbersIn(cell.replace(NOT_MEASURES, ""));
    // In "4 (11m ago)", only the 4 is the column's own.
    const own = numbers.filter(({ start }) => start === numbers[0].start || !cell.slice(0, start).includes("("));
    record[column] = own.length === 1 && own[0].start <= 1 ? own[0].value : cell;
    for (const number of numbers) {
      const label = own.includes(number) ? termsOf(column) : [];
      const part = cell[number.start - 1] === "/" ? numbers[0].value : undefined;
      found.push(newReading({ value: number.value, unit: number.unit, part, label, row, line: shorten(line) }));
    }
    readDurations(cell, found);
  }
  records.push(record);
  return true;
}
