import { hasWord } from "../../text/token";
import { OWNER } from "../bind/owners";
import { periodOfFigure } from "../bind/periods";
import { isInOtherTable } from "../bind/siblings";
import { isMeasure } from "../bind/word-fit";
import type { CellValue, RowReading } from "../read/read-row";
import { cellHolding, digitsOf, DISTINCTIVE, UNMISTAKABLE } from "./holding";
import type { Look } from "./look";
import { columnOf, isDatedOnly, wordBefore } from "./sheet";
import { OTHER_DAY_WORDS, WHOLE_WORDS } from "./vocabulary";
import { COMPARING_WORDS } from "../vocabulary";

const LONGEST_COMPARISON = 7;

/** The draft gives neither another period nor another table than the row's. */
export function mayBeOf({ question, sheet, focus }: Look, row: RowReading): boolean {
  const times = (row.periods.length ? row.periods : [row.caption]).flatMap((label) => label.times.slice(0, 1));
  const isByDate = isDatedOnly(row) && focus.rows.includes(row);
  const isOtherTime = question.isDated && !isByDate && periodOfFigure(question.time, times, false) === "other";
  return !isOtherTime && !isInOtherTable(question, row, sheet.rows);
}

function cellIn(
  look: Look,
  rows: readonly RowReading[],
  test: (cell: CellValue, row: RowReading) => boolean,
): CellValue | null {
  for (const row of rows) {
    const cell = cellHolding(look, row);
    if (cell && test(cell, row) && mayBeOf(look, row)) return cell;
  }
  return null;
}

/** In "89.9% to 82.7%", the second figure is another row's, in the column of the first. */
function counterpart(look: Look): CellValue | null {
  const { claim, neighbours } = look.question;
  const { figure, sentence } = claim;
  const first = neighbours[neighbours.indexOf(claim) - 1]?.figure;
  if (!first || figure.from - first.to > LONGEST_COMPARISON || claim.movement?.other) return null;
  const isNamed = look.sheet.owners.namesIn(sentence).some(({ from }) => from >= first.to && from <= figure.to + 2);
  if (isNamed || !hasWord(sentence.tokens, COMPARING_WORDS, first.to, figure.from)) return null;
  const rows =
    digitsOf(figure) >= DISTINCTIVE
      ? look.sheet.rows
      : look.focus.inPlay.flatMap((row) => (row.table.rowCount === 2 ? look.sheet.tableOf(row) : row));
  return cellIn(look, rows, (cell, row) =>
    columnOf(
      cell,
      look.focus.rows.filter((own) => own !== row && own.table === row.table),
    ).some(({ amounts }) => amounts.some(({ value }) => value === first.value)),
  );
}

/** A document's totals have no name to say. */
function inTotals(look: Look): CellValue | null {
  const {
    question: { claim },
    sheet,
    focus,
    wording,
  } = look;
  const digits = digitsOf(claim.figure) + Number(!Number.isInteger(claim.figure.value));
  if (sheet.rows.length < 2 || digits < DISTINCTIVE) return null;
  const namesMeasure = wording.direct.some(({ term }) => isMeasure(term));
  const isSaidOfRow = focus.owner !== null && !hasWord(claim.sentence.tokens, WHOLE_WORDS, 0, claim.figure.to + 4);
  const isOwned = (cell: CellValue): boolean =>
    isSaidOfRow &&
    wordBefore(claim) !== "of" &&
    focus.rows.some(({ values }) => values.some(({ column }) => column.text && cell.column.text.endsWith(column.text)));
  const isMeant = ({ column }: CellValue): boolean =>
    wording.touches(column) || (digits >= UNMISTAKABLE && !namesMeasure);
  return cellIn(look, sheet.totals, (cell) => !isOwned(cell) && isMeant(cell));
}

/** Where the sentence gives the figure to no row, one that it names in passing will do, or any day of a log. */
function inRowNotGiven(look: Look): CellValue | null {
  const {
    question: { claim, isDated, time },
    sheet,
    focus: { owner },
  } = look;
  if (digitsOf(claim.figure) < DISTINCTIVE || (owner && owner.weight >= OWNER.oblique)) return null;
  const isUndated = !(isDated && time?.kind === "named") && hasWord(claim.sentence.tokens, OTHER_DAY_WORDS);
  const days = isUndated ? sheet.rows.filter(isDatedOnly) : [];
  return cellIn(look, [...sheet.rowsNamedIn(claim.sentence), ...days], () => true);
}

/** The cell that states a figure in the row that the text is about, however its column is worded. */
export function statedInRow(look: Look): CellValue | null {
  const { claim, pair } = look.question;
  const { value, max } = claim.figure;
  if (pair) return null;
  if (max === undefined)
    return cellIn(look, look.focus.rows, () => true) ?? counterpart(look) ?? inTotals(look) ?? inRowNotGiven(look);
  const [low, high] = [value, max].map((end) => {
    const figure = { ...claim.figure, value: end, max: undefined };
    return cellIn(
      { ...look, question: { ...look.question, claim: { ...claim, figure } } },
      look.focus.rows,
      () => true,
    );
  });
  return low && high;
}
