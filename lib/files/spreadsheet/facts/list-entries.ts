import { cellAt, columnName, type Cell, type Row } from "../sheet";
import { readUnit, splitFigure, splitHeading, type Unit } from "./figures";
import { placeOf, quoted, type Interview } from "./interview";
import type { Layout } from "./layout";
import { readMoment } from "./moments";

/** One value of the sheet, still as it was written, with the name and the date that it stands under. */
export interface Entry {
  name: string;
  cell: Cell;
  place: string;
  row: Row;
  when: { text: string; place: string } | null;
  unit: Unit | null;
  /** It comes from a column of goals. */
  goal?: true;
}

const SUMMARY_ROW = /^(?:(?:grand |sub)?totals?|sum|average|avg|ytd)\b/i;
const HINTS_AT_SECRECY = /int[a-z]{1,3}nal|interal|confiden|privat|secre|sensitiv|public/i;

/** Every value in the table, whatever its layout. What is left out is noted. */
export function listEntries(layout: Layout, interview: Interview): Entry[] {
  const rows = layout.body.filter((row) => isData(row, layout, interview));
  const valueColumns = findValueColumns(layout, rows, interview);
  return rows.flatMap((row) => valueColumns.flatMap((column) => entryAt(row, column, layout, interview) ?? []));
}

function isData(row: Row, { header, columns, shape }: Layout, interview: Interview): boolean {
  const filled = row.cells.filter(({ text }) => text);
  if (header && row.cells.every(({ text }, column) => text === cellAt(header, column).text)) return false;
  const isLoneValue = shape === "long" ? cellAt(row, columns.value ?? -1).text !== "" : isStrayFigure(filled[0].text);
  const isSummary =
    shape === "dates-down" ? SUMMARY_ROW.test(filled[0].text) : /^(?:grand |sub)?totals?:?$/i.test(filled[0].text);
  if ((filled.length === 1 && !isLoneValue) || isSummary) {
    interview.note(
      `Row ${row.number} (${quoted(filled[0].text)}) was left out: it ${isSummary ? "sums up other rows" : "has no value"}.`,
    );
    return false;
  }
  const width = header ? header.cells.findLastIndex(({ text }) => text) + 1 : Math.max(...Object.values(columns)) + 1;
  if (row.cells.slice(width).some(({ text }) => text)) {
    interview.problem(
      placeOf(row),
      "it has more cells than the header. If a figure in it holds a comma, put the figure in quotation marks.",
    );
    return false;
  }
  return true;
}

function isStrayFigure(text: string): boolean {
  const figure = splitFigure(text);
  return figure !== null && /^\S?$/.test(figure.unit) && !readMoment(text, "day-first");
}

function findValueColumns({ shape, header, columns }: Layout, rows: Row[], interview: Interview): number[] {
  const { value, target } = columns;
  const holdsFigures = (column: number): boolean => rows.some((row) => splitFigure(cellAt(row, column).text));
  const goals = target !== undefined && rows.some((row) => isGoalFigure(cellAt(row, target).text)) ? [target] : [];
  const found = shape === "long" && value !== undefined ? [value, ...goals] : goals;
  const taken = new Set(Object.values(columns));
  header?.cells.forEach(({ text }, column) => {
    if (taken.has(column) || !rows.some((row) => cellAt(row, column).text)) return;
    const holdsValues =
      shape === "dates-across" ? readMoment(text, "day-first") : shape === "dates-down" && text && holdsFigures(column);
    if (holdsValues) found.push(column);
    else if (HINTS_AT_SECRECY.test(text)) {
      interview.problem(
        placeOf(header, column),
        `${quoted(text)} is not a known column. To mark values as internal, call it “Internal”.`,
      );
    } else interview.note(`Column ${columnName(column)}${text && ` (${quoted(text)})`} was left out.`);
  });
  return found;
}

/** A "Target" column holds either yes and no, or each fact's goal. */
export function isGoalFigure(text: string): boolean {
  return !/^[01]$/.test(text) && splitFigure(text) !== null;
}

function entryAt(row: Row, column: number, { shape, header, columns }: Layout, interview: Interview): Entry | null {
  const cell = cellAt(row, column);
  const heading = header ? cellAt(header, column).text : "";
  const isGoal = column === columns.target;
  if (isGoal && !isGoalFigure(cell.text)) return null;
  const { name, unit } = splitHeading(shape === "dates-down" ? heading : cellAt(row, columns.name ?? -1).text);
  if (!cell.text) {
    if (shape === "long") interview.note(`Row ${row.number} (${quoted(name)}) was left out: it has no value.`);
    return null;
  }
  if (!/[\p{L}\p{N}]/u.test(name)) {
    interview.problem(placeOf(row), `the value ${quoted(cell.text)} has no name beside it.`);
    return null;
  }
  const when =
    shape === "dates-across" && header ? { text: heading, place: placeOf(header, column) } : dateOf(row, columns);
  if (!when && shape === "dates-down") interview.problem(placeOf(row), "it has values, but no date.");
  const stated = unit ?? readUnit(cellAt(row, columns.unit ?? -1).text) ?? splitHeading(heading).unit;
  const entry = { cell, row, place: placeOf(row, column), unit: stated };
  return isGoal ? { ...entry, name: `${name} goal`, when: null, goal: true } : { ...entry, name, when };
}

/** A period says what a figure covers, so it outranks the day on which it was noted. */
function dateOf(row: Row, { when, period, year }: Layout["columns"]): Entry["when"] {
  const column = [period, when, year].find((candidate) => cellAt(row, candidate ?? -1).text);
  if (column === undefined) return null;
  const { text } = cellAt(row, column);
  const yearText = column === period && !/\d{4}/.test(text) ? cellAt(row, year ?? -1).text : "";
  return { text: `${text} ${yearText}`.trim(), place: placeOf(row, column) };
}
