export interface Cell {
  /** Trimmed. A workbook's number reads as "$3,200,000" or "40%", and its date as "2026-11-30" or "November 2026". */
  text: string;
  /** The workbook held it as a number, so its decimal mark is a point whatever the writer's language. */
  numeric?: true;
}

export interface Row {
  /** As a spreadsheet program numbers it, from 1. */
  number: number;
  cells: Cell[];
}

/** A grid of cells, without its empty rows. */
export interface Sheet {
  /** Empty for a CSV file. */
  name: string;
  delimiter?: string;
  rows: Row[];
}

export function cellAt(row: Row, column: number): Cell {
  return row.cells[column] ?? { text: "" };
}

/** 0 is "A", and 26 is "AA". */
export function columnName(column: number): string {
  return (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
