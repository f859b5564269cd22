import { termsOf } from "../text/terms";
import { type Block, cellsOf } from "./blocks";
import { MAX_SENTENCE } from "./clauses";
import { type Token, wording } from "./tokens";

const NUMBERING_COLUMN = /^\W*(#|no|item|step|rank|task)?\W*$/i;
const LONGEST_LABEL = 6;

/** Where a cell of a table row starts, and the terms of its column's heading. */
export interface Cell {
  start: number;
  column: readonly string[];
}

export function cellsIn(source: string, { start, end, columns }: Block): Cell[] | undefined {
  if (!columns) return undefined;
  return cellsOf(source.slice(start, end))
    .slice(0, MAX_SENTENCE)
    .map((cell, at) => ({ start: start + cell.start, column: termsOf(columns[at] ?? "") }));
}

/** The number of a row in its table measures nothing. */
export function withoutRowNumber(tokens: Token[], { columns }: Block): Token[] {
  const isNumbered = /^ \| _ \| /.test(wording(tokens.slice(0, 3))) && /^\d\d?$/.test(tokens[1].text);
  return tokens.slice(isNumbered && NUMBERING_COLUMN.test(columns?.[0] ?? "") ? 3 : 0, MAX_SENTENCE);
}

/** Whether a cell holds a sentence, and not only a name or a value. */
export function holdsProse(row: readonly Token[]): boolean {
  let words = 0;
  for (const { kind, word } of row) {
    if (word === "|") words = 0;
    else if (kind === "word" && (words += 1) > LONGEST_LABEL) return true;
  }
  return false;
}
