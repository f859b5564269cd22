import { superscript } from "../../html/superscript";

/** Text on one line of a page, in points from its top left. */
export interface Run {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
}

/** One or more lines, of which `baseline` is the last. */
export interface Cell extends Run {
  firstBaseline: number;
}

/** A line of prose has one cell. A row of a table has several. */
export type Row = Cell[];

// Distances, in multiples of the type size.
const WORD_GAP = 0.15;
const COLUMN_GAP = 1;
const LINE_PITCH = 1.35;
const TALLEST_CELL = 4;

export const BULLET = /^[•◦▪‣●○■–\uE000-\uF8FF-]$|^\d{1,2}[.)]$/;

/** A PDF has no rows, only text drawn in reading order, so they are found from where it jumps. */
export function rowsOf(runs: readonly Run[]): Row[] {
  const rows: Row[] = [];
  for (const cell of joinRuns(runs)) {
    const row = rows.at(-1) ?? [];
    const last = row.at(-1);
    if (last && standsBeside(cell, last)) {
      if (row.length === 1) takeWrappedLines(rows, cell);
      rows[rows.length - 1].push(cell);
    } else if (last && row.length > 1 && wrapsFrom(last, cell) && cell.left > row[row.length - 2].right) {
      row[row.length - 1] = stacked(last, cell);
    } else rows.push([cell]);
  }
  return rows;
}

function joinRuns(runs: readonly Run[]): Cell[] {
  const cells: Cell[] = [];
  for (const run of runs) {
    const last = cells.at(-1);
    const size = Math.max(run.size, last?.size ?? 0);
    const gap = last ? (run.left - last.right) / size : Infinity;
    const near = gap > -COLUMN_GAP && (gap < COLUMN_GAP || (last && BULLET.test(last.text)));
    if (!last || !near || Math.abs(run.baseline - last.baseline) > size / 2) {
      cells.push({ ...run, firstBaseline: run.baseline });
      continue;
    }
    const raised = run.size < last.size * 0.9 && run.baseline < last.baseline - size / 10;
    last.text += (gap > WORD_GAP ? " " : "") + (raised ? superscript(run.text) : run.text);
    Object.assign(last, { right: run.right, size });
  }
  return cells;
}

function standsBeside(cell: Cell, last: Cell): boolean {
  const drop = (cell.baseline - last.baseline) / cell.size;
  // Two columns of prose also stand side by side, but a table's next cell is seldom long.
  const mayBeCell = drop > -0.5 || (drop > -TALLEST_CELL * LINE_PITCH && cell.text.length < 25);
  return cell.left > last.right && drop < LINE_PITCH * 0.85 && mayBeCell;
}

function wrapsFrom(upper: Cell, lower: Cell): boolean {
  const drop = (lower.baseline - upper.baseline) / lower.size;
  return drop > 0.5 && drop < LINE_PITCH && lower.left < upper.right && lower.right > upper.left;
}

/** The earlier lines of a row's first cell were taken for prose, until a second cell turned up beside them. */
function takeWrappedLines(rows: Row[], beside: Cell): void {
  const bottom = rows[rows.length - 1][0].baseline;
  // The second cell is level with the first one's top or with its middle.
  const highest = beside.baseline - Math.max(bottom - beside.baseline, 0) - beside.size / 4;
  while (rows.length > 1) {
    const [above, [cell]] = rows.slice(-2);
    if (
      above.length > 1 ||
      above[0].baseline < highest ||
      !wrapsFrom(above[0], { ...cell, baseline: cell.firstBaseline })
    )
      return;
    rows.splice(-2, 2, [stacked(above[0], cell)]);
  }
}

function stacked(upper: Cell, lower: Cell): Cell {
  return {
    ...upper,
    text: `${upper.text} ${lower.text}`,
    left: Math.min(upper.left, lower.left),
    right: Math.max(upper.right, lower.right),
    baseline: lower.baseline,
  };
}
