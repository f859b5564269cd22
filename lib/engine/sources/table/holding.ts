import type { FigureClaim } from "../../extract/claim";
import type { SubjectWord } from "../../extract/subject";
import type { Amount, Figure } from "../../values/amount";
import { likeness } from "../../words/likeness";
import type { Term } from "../../words/terms";
import { agreementOf, type Agreement } from "../bind/agreement";
import { asKindOf, namesNoMeasure } from "../bind/cell-candidates";
import { isOpposedTo, isRateAsMove, SMALL, thingsIn } from "../bind/cell-subject";
import { isUnderstood } from "../bind/short-forms";
import { isBroad } from "../bind/word-fit";
import { LENGTH_MARK } from "../cut/passage";
import type { Label } from "../read/label";
import type { CellValue, RowReading } from "../read/read-row";
import type { Look } from "./look";
import { columnOf } from "./sheet";
import { says } from "./wording";

/** A figure with this many digits is not met by chance in a document's totals. */
export const UNMISTAKABLE = 4;
/** One with this many is not met by chance in a row or a column. */
export const DISTINCTIVE = 3;
/** A figure is not about a column if it is this many times larger or smaller than all of its values. */
const OUT_OF_RANGE = 2;
/** A column may hide its scale in a code: `prod_mbu`. */
const SCALED_CODE = /(?:^| )[mkb][a-z]{0,3}$/i;
const NUMBER_REACH = 4;
const INNINGS = /^(?:ip|innings)\b/i;
/** "More than 72,000" is said of a value that is no further from it than this share. */
const NEAR_BOUND = 0.1;

/** The more digits a figure has, the less likely it is to be met by chance. */
export function digitsOf({ value }: Figure): number {
  const digits = Math.abs(value)
    .toExponential()
    .replace(/\.|e.*/g, "").length;
  return Math.max(digits, value >= 10 ? 2 : 1);
}

/** A bare number may be at a scale or in a notation that its heading leaves unsaid. */
function readingsOf(amount: Amount, { column }: CellValue, figure: Figure): Amount[] {
  const { scale } = figure.numeral;
  const values = [amount.value];
  if (scale > 1 && SCALED_CODE.test(column.text)) values.push(amount.value * scale);
  // Milliseconds as seconds, or MWh as GWh.
  if (figure.unit && !amount.unit && amount.value >= 1000 && digitsOf(figure) > 1) values.push(amount.value / 1000);
  // A count may be kept in thousands with no word of it: 509 for 509,000.
  const isThousands = figure.kind === "count" && figure.value % 1000 === 0 && digitsOf(figure) > 1;
  if (isThousands && amount.value >= 10 && amount.value * 1000 === figure.value) values.push(figure.value);
  // Innings are written in thirds: 5.1 is 5 1/3.
  if (INNINGS.test(column.text)) values.push(Math.floor(amount.value) + Math.round(10 * (amount.value % 1)) / 3);
  return values.map((value) => ({ ...amount, value }));
}

/** How a figure agrees with an amount that stands, or might stand, in a cell's column. */
export function agreementIn({ question }: Look, cell: CellValue, amounts: readonly Amount[] = cell.amounts): Agreement {
  const { figure } = question.claim;
  const agreements = amounts
    .flatMap((amount) => readingsOf(amount, cell, figure))
    .map((amount) => {
      const own = asKindOf(figure, amount, cell);
      return own && agreementOf(figure, own, question.settings);
    });
  return (["exactly", "rounded", "loosely"] as const).find((each) => agreements.includes(each)) ?? null;
}

export function isNear(figure: Figure, value: number): boolean {
  return Math.abs(Math.abs(value) / figure.value - 1) <= NEAR_BOUND;
}

/** Whether an agreement is close enough to need no word for the column. */
export function isSure(figure: Figure, agreement: Agreement, value: number): boolean {
  const isClose = agreement === "rounded" || isNear(figure, value);
  return agreement === "exactly" || (isClose && digitsOf(figure) > 1);
}

function isInRange({ question, sheet }: Look, cell: CellValue, row: RowReading): boolean {
  const { figure } = question.claim;
  if (figure.kind === "percent" && cell.amounts[0].kind !== "percent" && cell.amounts[0].step >= 1) return false;
  const values = columnOf(cell, sheet.tableOf(row)).flatMap(
    ({ amounts }) => asKindOf(figure, amounts[0], cell)?.value ?? [],
  );
  return figure.value * OUT_OF_RANGE >= Math.min(...values) && figure.value <= OUT_OF_RANGE * (Math.max(...values) + 2);
}

/** Of columns that differ only by a number, such as `p90` and `p95`, the draft gives the rival's just before the figure. */
function isOtherNumber({ sentence, figure }: FigureClaim, rival: Label, own: Label): boolean {
  if (!/\d/.test(rival.text) || rival.text.replace(/\d+/, "") !== own.text.replace(/\d+/, "")) return false;
  const near = sentence.tokens.slice(Math.max(0, figure.from - NUMBER_REACH), figure.from);
  return near.flatMap(({ lower }) => /\d+/.exec(lower)?.[0] ?? []).at(-1) === /\d+/.exec(rival.text)?.[0];
}

/** Whether the figure's own words name `rival`, and nothing speaks for the column of `cell`. */
function namesRather({ question, wording }: Look, rival: CellValue, cell: CellValue): boolean {
  const ownTerms = (a: CellValue, b: CellValue): Term[] =>
    a.column.terms.filter((term) => !b.column.terms.includes(term));
  const [theirs, ours] = [ownTerms(rival, cell), ownTerms(cell, rival)];
  const isName = ({ text }: SubjectWord): boolean => /^\p{Lu}\p{Ll}/u.test(text);
  const isDefence = (word: SubjectWord): boolean =>
    ours.some((term) => says([word], term)) && !theirs.some((term) => says([word], term));
  if (isOtherNumber(question.claim, rival.column, cell.column)) return true;
  if (wording.near.some(isDefence) || ours.some((term) => wording.opensNoun(term))) return false;
  if (wording.before.some((word) => isName(word) && theirs.includes(word.term))) return true;
  // "Points" names `pts` rather than `season_pts`, but "squad" tells nothing of `squad_f` and `squad_size`.
  if (!theirs.length && rival.column.words.length >= cell.column.words.length) return false;
  const telling = (theirs.length ? theirs : rival.column.terms).filter(({ minor }) => !minor);
  const said = telling.filter((term) => says(wording.direct, term));
  const isByChance =
    question.claim.figure.value < SMALL && cell.column.terms.every(isUnderstood) && !wording.touches(cell.column);
  return said.length > 0 && (said.length === telling.length || isByChance);
}

/** "33 forklifts" are not 33 vans. */
function countsOtherThings({ question: { claim }, wording }: Look, { column }: CellValue): boolean {
  const [things, noun] = [thingsIn(column), claim.subject.counted];
  const isOwnNoun = noun !== null && wording.noun.some(({ term }) => term === noun);
  return (
    isOwnNoun &&
    things !== null &&
    digitsOf(claim.figure) < 3 &&
    !isBroad(noun) &&
    !likeness(noun, things) &&
    !wording.touches(column)
  );
}

/** Whether a cell is a record's own value, under a heading that names a measure. */
export function isMeasured({ isPart, column }: CellValue): boolean {
  return !isPart && !column.times.length && !namesNoMeasure(column) && !column.text.endsWith(LENGTH_MARK);
}

/** The cell of a row that has the figure's value, unless the draft plainly speaks of another column. */
export function cellHolding(look: Look, row: RowReading): CellValue | undefined {
  const { question, wording } = look;
  const cells = row.values.filter(isMeasured);
  const holding = cells.filter((cell) => {
    const agreement = agreementIn(look, cell);
    if (
      !agreement ||
      !(isSure(question.claim.figure, agreement, cell.amounts[0].value) || wording.touches(cell.column))
    )
      return false;
    if (isOpposedTo(question, [cell.column]) || countsOtherThings(look, cell)) return false;
    if (isRateAsMove(question, cell.column) && !wording.touches(cell.column)) return false;
    const isCounted = ({ column }: CellValue): boolean =>
      question.claim.figure.kind === "count" &&
      !wording.touches(cell.column) &&
      column.terms.every((term) => says(wording.noun, term));
    return !cells.some(
      (rival) =>
        rival.column !== cell.column &&
        namesRather(look, rival, cell) &&
        !agreementIn(look, rival) &&
        (isCounted(rival) || isInRange(look, rival, row)),
    );
  });
  return holding.find(({ column }) => wording.touches(column)) ?? holding[0];
}
