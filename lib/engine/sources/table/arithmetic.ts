import { WEIGHT } from "../../extract/subject";
import { hasWord, lowerAt } from "../../text/token";
import { tidy } from "../../values/numeral";
import { agreementOf } from "../bind/agreement";
import type { Derived } from "../bind/growth";
import { OWNER } from "../bind/owners";
import { NUMBERED_PART } from "../bind/row-fit";
import type { CellValue, RowReading } from "../read/read-row";
import { agreementIn, digitsOf, DISTINCTIVE, isMeasured, isNear, isSure } from "./holding";
import { mayBeOf } from "./in-row";
import type { Look } from "./look";
import { columnOf, valueOf, wordBefore } from "./sheet";
import { DISTANCE_WORDS, RESULT_WORDS, SCORE_WORDS, SUM_WORDS } from "./vocabulary";
import { says } from "./wording";

const MOST_ROWS_ADDED = 4;

export const sumOf = (cells: readonly CellValue[]): number => tidy(cells.reduce((sum, cell) => sum + valueOf(cell), 0));
const added = (cells: readonly CellValue[]): string => cells.map(({ content }) => content.text).join(" + ");
const endsIn = (words: ReadonlySet<string>, { column }: CellValue): boolean =>
  words.has(column.tokens.at(-1)?.lower ?? "");

/** Whether the figure is `value`, in the unit of a cell's column. */
export function comesTo(look: Look, value: number, cell: CellValue): boolean {
  const agreement = agreementIn(look, cell, [{ ...cell.amounts[0], value: tidy(Math.abs(value)) }]);
  const { figure } = look.question.claim;
  const isNamed = look.wording.touches(cell.column) && isNear(figure, value);
  return (
    value !== 0 && agreement !== null && (isNamed || (agreement !== "loosely" && isSure(figure, agreement, value)))
  );
}

/** The columns that the figure's words name. If they name none, a long figure may be of any, and a short one is a score. */
function cellsMeant({ wording, question }: Look, { values }: RowReading): CellValue[] {
  const cells = values.filter(({ isPart }) => !isPart);
  const named = cells.filter(({ column }) => column.terms.some((term) => !term.minor && says(wording.noun, term)));
  const { words } = question.claim.subject;
  const borrowed = words.filter(({ weight }) => weight >= WEIGHT.clause);
  const isTouched = ({ column }: CellValue): boolean =>
    wording.touches(column) || column.terms.some((term) => !term.minor && says(borrowed, term));
  const touched = named.length ? named : cells.filter(isTouched);
  if (!named.length && digitsOf(question.claim.figure) >= DISTINCTIVE) return cells;
  const countsOther = wording.noun.some(({ text }) => text.endsWith("s") && !SCORE_WORDS.has(text));
  return touched.length || countsOther ? touched : cells.filter((cell) => endsIn(SCORE_WORDS, cell));
}

/** A side's scores by the end of each period, and over the second half. */
function runningTotals({ values }: RowReading): CellValue[][] {
  const parts = values.filter(({ column }) => NUMBERED_PART.test(column.text));
  return parts.length < 2 ? [] : [...parts.map((_, i) => parts.slice(0, i + 1)), parts.slice(parts.length / 2)];
}

/** Cells of one row that measure one thing: votes for each candidate, wins and losses, this year and last. */
function areKin(a: CellValue, b: CellValue): boolean {
  const sharesTerm = a.column.terms.some((term) => b.column.terms.includes(term));
  return a !== b && (sharesTerm || [a, b].every((cell) => endsIn(RESULT_WORDS, cell)));
}

function withOtherSides({ sheet, focus }: Look): RowReading[] {
  return [...new Set([...focus.inPlay, ...sheet.rows.filter(({ table }) => table.rowCount === 2)])];
}

function isGap({ question: { claim } }: Look): boolean {
  const { figure, sentence, direction } = claim;
  const { tokens } = sentence;
  return (
    wordBefore(claim) === "by" ||
    hasWord(tokens, DISTANCE_WORDS, figure.to, figure.to + 4) ||
    (/^(?:of|to)$/.test(wordBefore(claim)) && DISTANCE_WORDS.has(lowerAt(tokens, figure.outer.from - 2))) ||
    (direction !== null && direction.at >= figure.to)
  );
}

/** "Won by seven points", "trailed by five at the break". */
function gapBetweenRows(look: Look): Derived | null {
  const rows = withOtherSides(look);
  for (const row of rows.filter((each) => each.table.rowCount === 2 || look.focus.rows.includes(each)))
    for (const other of rows.filter((each) => each !== row && each.table === row.table)) {
      const theirs = runningTotals(other);
      const byColumn = cellsMeant(look, row).map((cell) => [[cell], columnOf(cell, [other])]);
      for (const [a, b] of [...byColumn, ...runningTotals(row).map((cells, i) => [cells, theirs[i] ?? []])]) {
        if (!b.length || !comesTo(look, sumOf(a) - sumOf(b), a[0]) || !mayBeOf(look, row)) continue;
        const [more, less] = sumOf(a) > sumOf(b) ? [a, b] : [b, a];
        return {
          formula: `${added(more)} − ${less.length > 1 ? `(${added(less)})` : added(less)}`,
          place: more[0].place,
        };
      }
    }
  return null;
}

/** "Took the ward by 19 votes", "three games under .500". */
function gapInRow(look: Look): Derived | null {
  const isLong = digitsOf(look.question.claim.figure) >= DISTINCTIVE;
  const totals = isLong ? look.sheet.totals : [];
  for (const row of [...look.focus.rows, ...totals]) {
    const cells = row.values.filter(isMeasured);
    const meant = [...cellsMeant(look, row), ...cells.filter((cell) => endsIn(RESULT_WORDS, cell))];
    for (const a of meant)
      for (const b of cells) {
        if (!areKin(a, b) || !comesTo(look, valueOf(a) - valueOf(b), a) || !mayBeOf(look, row)) continue;
        const [more, less] = valueOf(a) > valueOf(b) ? [a, b] : [b, a];
        return { formula: `${more.content.text} − ${less.content.text}`, place: more.place };
      }
  }
  return null;
}

/** The groups of cells that the figure may add up. */
function addends(look: Look): CellValue[][] {
  const {
    question: { claim },
    sheet,
    focus,
    wording,
  } = look;
  const { sentence, figure } = claim;
  const isSum = hasWord(sentence.tokens, SUM_WORDS, figure.from - 6, figure.to + 4);
  const named = sheet.rowsNamedIn(sentence);
  const sets = [...sheet.tables.values()].flatMap((rows) => {
    const own = (named.length ? named : focus.inPlay).filter((row) => rows.includes(row));
    if (rows.length === 2 && (isSum || !focus.owner || focus.owner.weight < OWNER.inherited)) return [rows];
    return isSum && own.length > 1 && own.length <= MOST_ROWS_ADDED ? [own] : [];
  });
  const down = sets.flatMap((rows) => cellsMeant(look, rows[0]).map((cell) => columnOf(cell, rows)));
  const isGames = wording.noun.some(({ text }) => /^(?:games|matches|outings)$/.test(text));
  const isHalf = wording.near.some(({ text }) => /^(?:half|halftime|break|intermission)$/.test(text));
  const across = withOtherSides(look).flatMap((row) => [
    isGames ? row.values.filter((cell) => endsIn(RESULT_WORDS, cell)) : [],
    ...(isHalf && focus.rows.includes(row) ? runningTotals(row) : []),
  ]);
  const kin = isSum
    ? focus.rows.flatMap((row) => {
        const cells = row.values.filter(({ column }) => wording.touches(column));
        return [cells, ...cells.flatMap((a) => columnOf(a, focus.rows).map((b) => (a === b ? [] : [a, b])))];
      })
    : [];
  return [...down, ...across, ...kin].filter(({ length }) => length > 1);
}

function sum(look: Look): Derived | null {
  const cells = addends(look).find((each) => comesTo(look, sumOf(each), each[0]));
  return cells ? { formula: added(cells), place: cells[0].place } : null;
}

/** "Led 56-51 at the break". */
function scoreSoFar({ question: { pair }, sheet }: Look): Derived | null {
  for (const rows of [...sheet.tables.values()].filter(({ length }) => length === 2)) {
    const [ours, theirs] = rows.map(runningTotals);
    for (const [i, cells] of ours.entries()) {
      const sides = [cells, theirs[i] ?? []];
      const scores = [sides, sides.toReversed()].find((each) => each.map(sumOf).join() === pair?.values.join());
      if (scores) return { formula: scores.map(added).join(" to "), place: cells[0].place };
    }
  }
  return null;
}

/** A cell as a percentage of another in its row, or of its column's total. */
function share(look: Look): Derived | null {
  const { question, sheet, focus, wording } = look;
  const isGiven = (cell: CellValue): boolean =>
    wording.touches(cell.column) || question.neighbours.some(({ figure }) => figure.value === valueOf(cell));
  for (const row of [...focus.rows, ...sheet.totals]) {
    const [cells, table] = [row.values.filter((cell) => isMeasured(cell) && isGiven(cell)), sheet.tableOf(row)];
    for (const part of cells) {
      const wholes = [...cells.map(valueOf), ...(sheet.isWhole(table) ? [sumOf(columnOf(part, table))] : [])];
      const whole = wholes.find((each) => {
        const value = (100 * valueOf(part)) / each;
        return (
          value < 100 && agreementOf(question.claim.figure, { kind: "percent", value, step: 0 }, question.settings)
        );
      });
      if (whole && mayBeOf(look, row)) return { formula: `${part.content.text} ÷ ${whole}`, place: part.place };
    }
  }
  return null;
}

/** What follows from a few cells: a gap, a sum or a share. */
export function fromCells(look: Look): Derived | null {
  if (look.question.pair) return scoreSoFar(look);
  if (look.question.claim.figure.kind === "percent") return share(look);
  return (isGap(look) ? (gapBetweenRows(look) ?? gapInRow(look)) : null) ?? sum(look);
}
