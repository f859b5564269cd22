import { cutTable, type Cells } from "./cut-table";
import type { Passage } from "./passage";

export interface GridLine {
  line: number;
  cells: string[];
}

const MOST_HEADER_LINES = 5;
const LONGEST_HEADER = 200;
const PERIOD = /(?:^|[^\d,.$€£])(?:19|20)\d\d(?![\d%]|[,.]\d)|\b(?:FY|Q[1-4]|H[12]) ?\d{0,4}\b/i;
const UNIT_NOTE = /thousands|millions|billions|['’]000|^\(?[A-Z]{0,3}[$€£%] ?(?:[mk]|bn|000)?\)?$/i;
const VALUE = /^[^\p{L}]*\d/u;

/** A line that names columns and holds no values: a second line of years, or "(in thousands)". */
function namesColumns({ cells: [first, ...rest] }: GridLine, isAtTop: boolean): boolean {
  const filled = rest.filter(Boolean);
  const isHeading = (cell: string): boolean => PERIOD.test(cell) || UNIT_NOTE.test(cell);
  if (!filled.length) return isAtTop && UNIT_NOTE.test(first);
  if (filled.some((cell) => VALUE.test(cell) && !isHeading(cell))) return false;
  if (!first || UNIT_NOTE.test(first)) return filled.some((cell) => /[\p{L}\d%$]/u.test(cell));
  // "Founded | 2019" and "Acme | 2019 | 2021" are data; a header's years follow one another.
  const years = filled.map((cell) => Number(/^(?:19|20)\d\d$/.exec(cell)?.[0]));
  return years.length > 1 && years.every((year, i) => i === 0 || year === years[i - 1] - 1);
}

/** A heading that spans several columns is written in the first of them. */
function columnsOf(header: readonly GridLine[], width: number): string[] {
  const spread = header.map(({ cells }, depth) => {
    let last = "";
    return cells.map((cell, i) => (i === 0 || depth === header.length - 1 ? cell : (last = cell || last)));
  });
  return Array.from({ length: width }, (_, i) =>
    [...new Set(spread.map((cells) => cells[i]).filter(Boolean))].join(" ").slice(0, LONGEST_HEADER),
  );
}

/** Cuts a grid of cells, finding its header lines and the subheadings between its rows. */
export function cutGrid(grid: readonly GridLine[], above: string): Iterable<Passage> {
  const lines = grid.filter(({ cells }) => cells.some(Boolean));
  if (!lines.length) return [];
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const [{ cells: top }] = lines;
  const isHeadless = top
    .slice(1)
    .some((cell) => /^[$€£(-]*\d[\d,.]*[%KMB)]?$/.test(cell) && !PERIOD.test(cell) && !/^\d\d?$/.test(cell));
  let depth = isHeadless ? 0 : 1;
  while (depth > 0 && depth < Math.min(MOST_HEADER_LINES, lines.length) && namesColumns(lines[depth], true)) depth++;
  const header = lines.slice(0, depth);
  let columns = columnsOf(header, width);
  let section = "";
  const rows: Cells[] = [];
  for (const each of lines.slice(depth)) {
    const { line, cells } = each;
    if (rows.length && namesColumns(each, false)) [columns, section] = [columnsOf([each], width), cells[0]];
    else {
      if (width > 1 && !cells.slice(1).some(Boolean)) section = cells[0].slice(0, LONGEST_HEADER);
      rows.push({ line, cells, columns, section });
    }
  }
  // A note such as "(in thousands)" holds for the whole table, whichever column it is printed over.
  const notes = header.flatMap(({ cells }) =>
    cells.filter((cell, i) => i === 0 || (/\bin (?:thousands|[mb]illions)/i.test(cell) && /^\(/.test(cell))),
  );
  return cutTable(
    rows,
    [above, ...new Set(notes)]
      .join(" ")
      .trim()
      .slice(-2 * LONGEST_HEADER),
  );
}
