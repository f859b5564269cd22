import { spaced } from "../find/keys";
import { NUMBERED_THINGS } from "../vocabulary";
import { cutProse } from "./cut-prose";
import { CELL_BREAK, type Passage, type Table } from "./passage";

/** A row before it is a passage. */
export interface Cells {
  line: number;
  cells: readonly string[];
  columns: readonly string[];
  lines?: readonly number[];
  section: string;
}

const ROWS_SAMPLED = 200;
const DISTINCT_SHARE = 0.8;
const MOST_CELLS = 120;
const LONGEST_LABEL = 160;
const NAMING_COLUMN = /(?:^|[^a-z])(?:name|title|label)$/i;
const NUMBERING_COLUMN = /^([a-z]{3,})( (?:id|no|nr|num|number))?$/;
const SPEAKING_COLUMN = /speaker|author|(?:^|[^a-z])(?:name|who|by|from|person)$/i;

/** A sentence or more, as against a name or a value. */
function isRunningText(cell: string): boolean {
  return cell.length > LONGEST_LABEL || (cell.length > 24 && /(?: \S+){4}(?:[.!?]["”]?$|[.!?] \p{Lu})/u.test(cell));
}

function isName(cell: string): boolean {
  return (
    !isRunningText(cell) && /^[^\d$€£(+-]*\p{L}{2}|^\d+\p{L}{3}/u.test(cell) && !/^(true|false|null|n\/a)$/i.test(cell)
  );
}

/** The first column of names, any that is called a name, and any other whose names seldom repeat. */
function keysOf(rows: readonly Cells[]): Set<string> {
  const sample = rows.slice(0, ROWS_SAMPLED);
  const names = new Map<string, string[]>();
  for (const { cells, columns } of sample)
    cells.forEach((cell, i) => {
      if (isName(cell) && !names.get(columns[i])?.push(cell)) names.set(columns[i], [cell]);
    });
  const textual = [...names].filter(([, cells]) => cells.length * 2 >= sample.length);
  const isDistinct = (cells: string[]): boolean =>
    cells.length > 1 && new Set(cells).size >= DISTINCT_SHARE * cells.length;
  const isUniform = (cells: string[]): boolean => cells.length > 1 && new Set(cells).size === 1;
  const varied = textual.filter(([, cells]) => !isUniform(cells));
  const keys = varied.filter(([column, cells]) => NAMING_COLUMN.test(column) || isDistinct(cells));
  const [first] = varied.some(([column]) => NAMING_COLUMN.test(column)) ? keys : varied;
  return new Set([...(first ? [first] : []), ...keys].map(([column]) => column));
}

/** Where a first column only numbers the rows, each is named as a text would name it: `store_no` 3 is "Store 3". */
function withNumbersAsNames(rows: readonly Cells[]): readonly Cells[] {
  const column = rows[0]?.columns[0] ?? "";
  const [, noun, mark] = NUMBERING_COLUMN.exec(spaced(column).toLowerCase()) ?? [];
  const isNumbered = ({ cells, columns }: Cells): boolean => columns[0] === column && /^\d{1,5}$/.test(cells[0]);
  if (rows.length < 2 || !noun || !(mark || NUMBERED_THINGS.has(noun)) || !rows.every(isNumbered)) return rows;
  const name = noun[0].toUpperCase() + noun.slice(1);
  return rows.map((row) => ({ ...row, cells: row.cells.with(0, `${name} ${row.cells[0]}`) }));
}

/** A very wide row is cut into several, each with the cells that name it. */
function narrowed(row: Cells, { keys }: Table): Cells[] {
  if (row.cells.length <= MOST_CELLS) return [row];
  const places = row.cells.map((_, i) => i);
  const naming = places.filter((i) => keys.has(row.columns[i])).slice(0, 3);
  const parts: Cells[] = [];
  for (let from = 0; from < places.length; from += MOST_CELLS) {
    const kept = [...new Set([...naming, ...places.slice(from, from + MOST_CELLS)])];
    const pick = <Item>(items: readonly Item[]): Item[] => kept.map((i) => items[i]);
    parts.push({ ...row, cells: pick(row.cells), columns: pick(row.columns), lines: row.lines && pick(row.lines) });
  }
  return parts;
}

function* proseIn({ cells, columns, line, lines }: Cells, { keys }: Table): Generator<Passage> {
  if (!cells.some(isRunningText)) return;
  const nameUnder = (test: (column: string) => boolean): string | null =>
    cells.find((cell, i) => test(columns[i]) && isName(cell)) ?? null;
  const name = nameUnder((column) => keys.has(column)) ?? "";
  const speaker = nameUnder((column) => SPEAKING_COLUMN.test(column));
  for (const [i, cell] of cells.entries()) {
    if (!isRunningText(cell)) continue;
    // A line break inside a cell is not one of the file's.
    const text = cell.replaceAll("\n", "\u2028");
    yield* cutProse({ text, line: lines?.[i] ?? line, heading: `${name} ${columns[i]}`.slice(0, 200), speaker });
  }
}

/** A passage for each row, and one for each cell of running text. A `lone` record needs no name to tell it apart. */
export function* cutTable(given: readonly Cells[], caption: string, lone: boolean = false): Generator<Passage> {
  const rows = withNumbersAsNames(given);
  const table: Table = { caption, keys: lone ? new Set() : keysOf(rows), rowCount: rows.length };
  for (const whole of rows) {
    for (const { cells, columns, line, lines, section } of narrowed(whole, table)) {
      const text = cells.map((cell) => (isRunningText(cell) ? "" : cell.replaceAll(CELL_BREAK, " "))).join(CELL_BREAK);
      yield { kind: "row", line, lines, text, columns, section, table };
    }
    yield* proseIn(whole, table);
  }
}
