import type { Cell, Row, Sheet } from "../spreadsheet/sheet";
import { pipeTable } from "./pipe-table";

const FIGURE_CELL = /^\D{0,5}\d[\d.,\s]*\D{0,8}$/;
const ONLY_DECIMAL_COMMA = /\d,(?:\d{1,2}|\d{4,})(?![\d,.])|\d\.\d{3}[.,]\d/;
const ONLY_DECIMAL_POINT = /\d\.(?:\d{1,2}|\d{4,})(?![\d,.])|\d,\d{3}[.,]\d/;
const MOST_TITLES = 12;
const LONGEST_UNIT = 11;
const DOTTED_DATE = /^\d{1,2}\.\d{1,2}\.\d{2,4}$/;

/** A sheet as its titles and its tables. A sheet may hold several tables, one below the other. */
export function sheetToMarkdown(sheet: Sheet): string {
  const decimalComma = usesDecimalComma(sheet.rows);
  const textOf = (cell: Cell): string => plainFigure(cell, decimalComma);
  const blocks = /^(?:(?:Sheet|Tabelle|Feuil|Hoja) ?\d*)?$/i.test(sheet.name) ? [] : [`## ${sheet.name}`];
  for (const rows of splitTables(sheet.rows)) {
    const firstWide = headingRow(rows);
    const titles = firstWide < 0 ? rows : rows.slice(0, firstWide);
    for (const row of titles) blocks.push(filled(row).map(textOf).join(": "));
    if (firstWide < 0) continue;
    const body = rows.slice(firstWide);
    const margin = body.reduce((least, { cells }) => Math.min(least, cells.findIndex(hasText)), Infinity);
    blocks.push(pipeTable(withHeading(body.map(({ cells }) => cells.slice(margin).map(textOf)))));
  }
  return blocks.join("\n\n");
}

function hasText({ text }: Cell): boolean {
  return text !== "";
}

function filled({ cells }: Row): Cell[] {
  return cells.filter(hasText);
}

/** The first row of several cells, or a wider heading below lines such as "Exported, 12 May". -1 if there is none. */
function headingRow(rows: Row[]): number {
  const wide = rows.findIndex((row) => filled(row).length > 1);
  const wider = rows.slice(0, MOST_TITLES).findIndex(({ cells }) => cells.slice(2).some(hasText));
  const cells = rows[wider]?.cells.map(({ text }) => text) ?? [];
  return wider > wide && wide >= 0 && cells[0] && isHeading(cells) ? wider : wide;
}

/** A gap starts a new table only where a heading follows it, perhaps under a title. Other gaps only group rows. */
function splitTables(rows: Row[]): Row[][] {
  const tables: Row[][] = [];
  rows.forEach((row, at) => {
    const afterGap = at > 0 && row.number > rows[at - 1].number + 1;
    const firstWide = afterGap && rows.slice(at, at + 4).find((next) => filled(next).length > 1);
    if (at === 0 || (firstWide && isHeading(firstWide.cells.map(({ text }) => text)))) tables.push([]);
    tables[tables.length - 1].push(row);
  });
  return tables;
}

function isHeading(cells: string[]): boolean {
  return cells.every(
    (text) => !FIGURE_CELL.test(text) || /^(?:[A-Za-z]{1,3}[- ]?\d{1,2}|[A-Za-z ]*(?:19|20)\d\d)$/.test(text),
  );
}

/** Labels beside their values have no heading. A row of units, or "2025" and "2026" under "Revenue", joins the heading. */
function withHeading(rows: string[][]): string[][] {
  const [first, second] = rows;
  if (first.filter(Boolean).length === 2 && !isHeading(first)) return [[], ...rows];
  if (rows.length <= 2) return rows;
  if (isUnitRow(second) && first.every(Boolean)) return [withUnits(first, second), ...rows.slice(2)];
  const spansColumns = second.some((text, column) => column > 1 && text && !first[column]);
  return spansColumns && isHeading(second) ? [underGroups(first, second), ...rows.slice(2)] : rows;
}

function isUnitRow(cells: string[]): boolean {
  return !cells[0] && cells.some(Boolean) && cells.every((text) => text.length <= LONGEST_UNIT && !/\d/.test(text));
}

function withUnits(headings: string[], units: string[]): string[] {
  return headings.map((text, column) => (/[^-–\s]/.test(units[column] ?? "") ? `${text} (${units[column]})` : text));
}

/** A group's name stands over its first column only. */
function underGroups(groups: string[], headings: string[]): string[] {
  let group = "";
  return headings.map((text, column) => {
    group = groups[column] || group;
    return `${group} ${text}`.trim();
  });
}

function typedFigure({ text, numeric }: Cell): boolean {
  return !numeric && FIGURE_CELL.test(text) && !DOTTED_DATE.test(text);
}

/** A figure that can be read only one way settles it for the whole sheet. */
function usesDecimalComma(rows: Row[]): boolean {
  const shows = (form: RegExp): boolean =>
    rows.some(({ cells }) => cells.some((cell) => form.test(cell.text) && typedFigure(cell)));
  return shows(ONLY_DECIMAL_COMMA) && !shows(ONLY_DECIMAL_POINT);
}

/** With a decimal point and thousands commas, as the engine reads a figure. */
function plainFigure(cell: Cell, decimalComma: boolean): string {
  if (!typedFigure(cell)) return cell.text;
  const swapped = decimalComma || (ONLY_DECIMAL_COMMA.test(cell.text) && !ONLY_DECIMAL_POINT.test(cell.text));
  const text = swapped ? cell.text.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === "," ? "." : ",")) : cell.text;
  return /^\D*\d{1,3}(?:\s\d{3})+(?:\.\d+)?\D*$/.test(text) ? text.replace(/(?<=\d)\s(?=\d)/g, ",") : text;
}
