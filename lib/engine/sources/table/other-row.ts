import type { Span } from "../../text/token";
import { areSiblings } from "../bind/siblings";
import type { Cell, RowReading } from "../read/read-row";
import { cellHolding, digitsOf } from "./holding";
import type { Look } from "./look";

/** A name of the draft that stands where another row's should. */
export interface WrongName {
  span: Span;
  right: Cell;
}

/** One figure may be another row's by chance, or by a slip of its own. */
const LEAST_FIGURES = 2;
/** Of digits, with one more for each column that is named. */
const LEAST_WEIGHT = 4;

/** How strongly the figures point to a row, or 0 if too few of them are in it. */
function weightFor(row: RowReading, looks: readonly Look[]): number {
  const weights = looks.flatMap((look) => {
    const cell = cellHolding(look, row);
    return cell ? digitsOf(look.question.claim.figure) + Number(look.wording.touches(cell.column)) : [];
  });
  return weights.length >= LEAST_FIGURES && 2 * weights.length > looks.length ? weights.reduce((a, b) => a + b) : 0;
}

/**
 * Where the figures that a draft gives to one name are in one other row, it is the name that is wrong. `fellows` are the
 * figures around this one.
 */
export function wrongName(look: Look, fellows: readonly Look[]): WrongName | null {
  const {
    sheet,
    focus: { owner },
  } = look;
  const [own] = owner ? sheet.rowsCalled(owner.words).sort((a, b) => b.table.rowCount - a.table.rowCount) : [];
  if (!owner || !own) return null;
  // Weighing every fellow against every row is slow, and of no use for a figure that is in none.
  if (!look.question.pair && !sheet.rows.some((row) => cellHolding(look, row))) return null;
  const owned = fellows.filter(({ focus, question }) => focus.owner?.span === owner.span && !question.pair);
  const stray = owned.filter((each) => !each.focus.rows.some((row) => cellHolding(each, row)));
  if (stray.length < LEAST_FIGURES) return null;
  const [best, second] = sheet.rows
    .filter(
      (row) =>
        row !== own &&
        row.table.rowCount > 2 &&
        (row.table === own.table || areSiblings(row, own)) &&
        weightFor(row, stray),
    )
    .map((row) => ({ row, weight: weightFor(row, owned) }))
    .sort((a, b) => b.weight - a.weight);
  if (!best || best.weight < LEAST_WEIGHT || best.weight === second?.weight || best.weight <= weightFor(own, owned))
    return null;
  const isExplained = look.question.pair || cellHolding(look, best.row);
  const key = own.labels.find(
    ({ isKey, content }) => isKey && owner.words.some((word) => content.words.includes(word)),
  );
  const right = best.row.labels.find(({ column }) => column.text === key?.column.text);
  return right && isExplained ? { span: owner.span, right } : null;
}
