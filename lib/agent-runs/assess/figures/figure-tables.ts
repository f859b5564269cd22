import { digitsOf, type Figure } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { termsIn } from "../../claims/tokens";
import type { Reading } from "../../evidence/reading";
import type { Step } from "../../evidence/step";
import { flat, flatMap } from "../../text/flat-map";
import { groupBy } from "../../text/group-by";
import type { Finding } from "../finding";
import { byArithmetic } from "./arithmetic";
import { columnsOf, follows, totalOf } from "./figure-columns";

const MAX_ROW = 6;

/**
 * What an analyst takes from a table: a change between like rows or between their totals, a row's share of its group,
 * one cell of a row against another. Only the rows that the sentence names are tried, or all if it names none.
 */
export function fromItsTable(figure: Figure, { sentence, leadIn }: Statement, steps: readonly Step[]): Finding | null {
  const said = termsIn([...sentence, ...leadIn]);
  for (const step of steps) {
    const columns = columnsOf(step);
    const rowWords = said.filter((word) => columns.some((column) => tellsRowsApart(word, column)));
    const isMeant = ({ row }: Reading): boolean => !rowWords.length || rowWords.some((word) => row.includes(word));
    const named = columns.filter(([{ label }]) => label.some((word) => said.includes(word)));
    // A short figure with nothing to go by would match something by chance.
    if (!named.length && !rowWords.length && digitsOf(figure) < 3) continue;
    for (const column of named.length ? named : columns) {
      const how = inColumn(figure, column, isMeant, rowWords.length > 0);
      if (how) return follows(step, how, column.find(isMeant)?.line);
    }
    if (!rowWords.length || (digitsOf(figure) < 2 && figure.kind !== "money")) continue;
    for (const [line, row] of groupBy(flat(columns).filter(isMeant), ({ line }) => line)) {
      const values = row.map(({ value }) => value);
      const how = figure.kind !== "percent" && row.length <= MAX_ROW && byArithmetic(figure, values, values);
      if (how) return follows(step, how, line);
    }
  }
  return null;
}

function tellsRowsApart(word: string, column: readonly Reading[]): boolean {
  return column.some(({ row }) => row.includes(word)) && !column.every(({ row }) => row.includes(word));
}

/** A column is searched for figure after figure. */
const GROUPS = new WeakMap<readonly Reading[], Reading[][]>();

/** The rows of a column that share a word which others lack. */
function groupsIn(column: readonly Reading[]): Reading[][] {
  let groups = GROUPS.get(column);
  if (!groups) {
    const words = [...new Set(flatMap(column, ({ row }) => row))].filter((word) => tellsRowsApart(word, column));
    groups = words.map((word) => column.filter(({ row }) => row.includes(word))).filter(({ length }) => length > 1);
    GROUPS.set(column, groups);
  }
  return groups;
}

function inColumn(
  figure: Figure,
  column: readonly Reading[],
  isMeant: (reading: Reading) => boolean,
  namesARow: boolean,
): string | null {
  const groups = groupsIn(column);
  const valuesOf = (readings: readonly Reading[]): number[] => readings.map(({ value }) => value);
  for (const group of groups) {
    const own = valuesOf(group.filter(isMeant));
    const isOfOneThing = own.length === group.length && group.length <= 4;
    const how =
      (isOfOneThing ? byArithmetic(figure, own, own) : null) ??
      (namesARow && !isOfOneThing && figure.kind === "percent" ? byArithmetic(figure, own, [totalOf(group)]) : null);
    if (how) return how;
  }
  const sums = groups.map(totalOf);
  return namesARow || digitsOf(figure) < 2 || sums.length > MAX_ROW ? null : byArithmetic(figure, sums, sums);
}
