import { WEIGHT } from "../../extract/subject";
import { textOf } from "../../text/token";
import type { Amount, Figure } from "../../values/amount";
import { formatAmount } from "../../values/format";
import { termTest } from "../../words/terms";
import { LENGTH_MARK } from "../cut/passage";
import type { Label } from "../read/label";
import type { CellValue, RowReading } from "../read/read-row";
import { RANK_WORDS } from "../vocabulary";
import { agreementOf, areComparable } from "./agreement";
import type { Candidate, Question } from "./candidate";
import { CHANGE, mayBeMeant, type CellFit } from "./cell-subject";
import { isOtherKind } from "./column-kind";
import { termsIn } from "./context";
import { OWNER } from "./owners";
import { periodOfFigure } from "./periods";
import type { RowMatcher } from "./row-fit";
import { isCurrent } from "./stands";
import { isRate } from "./word-fit";

/** A value this many times larger or smaller is more likely at a scale that the table does not give. */
const OTHER_SCALE = 100;
/** With this many words before a figure that its row does not have, the draft has narrowed what it speaks of. */
const QUALIFYING_WORDS = 5;

const isRank = termTest(RANK_WORDS);

/** A letter or two name a measure, though nobody can tell which. */
export function namesNoMeasure({ terms, words, times }: Label): boolean {
  return terms.length
    ? terms.every(({ minor }) => minor)
    : !words.some((word) => /^\d?\p{L}{1,3}$/u.test(word)) || times.length > 0;
}

/** A bare number is whatever kind of figure its headings make it. */
export function asKindOf(figure: Figure, amount: Amount, cell: CellValue): Amount | null {
  if (amount.kind === "count" && !cell.isPart && isOtherKind(figure, cell.column)) return null;
  if (areComparable(figure, amount))
    return amount.unit || !figure.unit ? amount : { ...amount, kind: figure.kind, unit: figure.unit };
  if (amount.kind !== "count" || cell.isPart) return figure.kind === "count" && !cell.isPart ? amount : null;
  return { ...amount, kind: figure.kind, currency: figure.currency, unit: figure.unit };
}

/** In "four threes on his way to 19", the noun that the second figure borrows is not its own: a cell has one value. */
function goesOnOfOneRow({ claim, neighbours }: Question): boolean {
  const before = neighbours[neighbours.indexOf(claim) - 1];
  return (
    before !== undefined &&
    claim.subject.elided &&
    !claim.sentence.tokens.slice(before.figure.to, claim.figure.to + 3).some(({ capital }) => capital)
  );
}

/** In a table of people or products the column names the measure; in a financial statement the row does. */
function isNamedInFull({ claim }: Question, { row, column, heads, unsaid, isChange, isMute }: CellFit): boolean {
  const isSaid = isMute
    ? row.said.length + row.saidAbove.length > 0
    : column.coverage >= 0.5 && column.said.some(({ weight }) => weight >= WEIGHT.leadIn);
  const isGrowth = claim.role === "change" && claim.figure.kind === "percent";
  if (!row.isFullyNamed || !isSaid || (isGrowth && !isChange)) return false;
  if (row.ownership && !isMute)
    return unsaid.length < Math.max(1, heads.length) && (!isChange || claim.role === "change");
  return (heads.length > 0 || row.ownership > 0) && !unsaid.length && isChange === (claim.role === "change");
}

/** A statement gives totals, and the draft may speak of a part that it lacks: one subsidiary, or half of the year. */
function mayBeAPart(
  { claim, owners, time }: Question,
  { row, isMute, isChange }: CellFit,
  amount: Amount,
  period: Candidate["period"],
): boolean {
  if (time?.kind === "named" && period === "unknown" && (isChange || time.periods[0]?.grain === "half")) return true;
  if (!isMute || row.ownership) return false;
  const said = [...row.said, ...row.saidAbove].map(({ term }) => term);
  const before = termsIn(claim.sentence).slice(0, claim.figure.from);
  const further = claim.followsFigure ? [] : before.filter((term) => term && !term.minor && !said.includes(term));
  const isOwned = owners.some(({ weight }) => weight >= OWNER.oblique) && claim.figure.value < amount.value / 2;
  return isOwned || further.length >= QUALIFYING_WORDS;
}

/** Whether a bare number could be the draft's kind of figure at all. */
function isPlausible({ kind, value, step }: Figure, { amounts, column }: CellValue, amount: Amount): boolean {
  const isShare = amounts.some((each) => each.kind === "percent");
  // A bare whole number is a count, unless its heading is a rate's.
  if (kind === "percent") return isShare || (amount.value <= 100 && (amount.step < 1 || column.terms.some(isRate)));
  if (amounts[0].kind === "percent" || (kind === "quantity" && step < 1 && amount.step === 1 && !amount.unit))
    return false;
  return value < 1000 || amount.step > 1 || Math.abs(Math.log(value / amount.value)) < Math.log(OTHER_SCALE);
}

function timingOf(
  { claim, time, isDated }: Question,
  cell: CellValue,
  reading: RowReading,
): Pick<Candidate, "period" | "isDated" | "when" | "lastDay"> {
  const heading = [cell.column, reading.section].find(({ times }) => times.length);
  const own = [...(heading ? [heading] : []), ...reading.periods];
  const labels = own.length || reading.caption.times.length !== 1 ? own : [reading.caption];
  const times = labels.map((label) => label.times[0]);
  const days = times.filter(({ yearless }) => !yearless).map(({ periods }) => periods[0].last);
  return {
    period: periodOfFigure(time, times, claim.figure.kind === "money"),
    isDated: isDated && own.length > 0,
    when: own.map((label) => textOf(label.tokens, label.times[0])).join(" ") || null,
    lastDay: isCurrent(claim) && days.length ? Math.min(...days) : null,
  };
}

/** In a row of outflows, which are all in brackets, a change in brackets is a rise. */
function isFall(cell: CellValue, { values }: RowReading): boolean {
  return cell.isNegative && !values.some(({ isNegative, column }) => isNegative && !CHANGE.test(column.text));
}

export function cellCandidates(question: Question, reading: RowReading, matcher: RowMatcher): Candidate[] {
  const { claim, settings } = question;
  const { heads } = matcher;
  const row = matcher.ofRow(reading);
  const keys = reading.labels.filter(({ isKey }) => isKey).map(({ content }) => content);
  return reading.values.flatMap((cell): Candidate[] => {
    if (!row.isNamed && !cell.isPart) return [];
    const amounts = cell.amounts.flatMap((amount) => asKindOf(claim.figure, amount, cell) ?? []);
    const agreements = amounts.map((amount) => agreementOf(claim.figure, amount, settings));
    const agreement = agreements.find((each) => each && each !== "loosely") ?? agreements[0];
    if (!amounts.length || (!agreement && cell.isPart)) return [];

    const [column, content] = [matcher.ofWords(cell.column), matcher.ofWords(cell.content)];
    const headings = [cell.column, ...keys];
    const isMute = namesNoMeasure(cell.column) && !column.said.length;
    // A caption speaks for a column only if the column has no other measure of its own.
    const said = [
      ...row.said,
      ...column.said,
      ...content.said,
      ...(isMute || column.said.length || !reading.values[1] ? row.saidAbove : []),
    ];
    const unsaid = heads.filter((word) => !said.includes(word));
    const isChange = [...headings, reading.section].some(({ text }) => CHANGE.test(text));
    const fit: CellFit = { cell, row, column, content, headings, heads, unsaid, isChange, isMute };
    const isSame = mayBeMeant(question, fit, !reading.table.keys.size);
    const [amount] = amounts;
    // A list may be only a sample, so its length contradicts nothing.
    const mayContradict =
      !cell.column.text.endsWith(LENGTH_MARK) &&
      !question.pair &&
      !question.isUnplaced &&
      !cell.isPart &&
      (isMute || !goesOnOfOneRow(question)) &&
      claim.stance === "actual" &&
      (claim.figure.form !== "ordinal" || cell.column.terms.some(isRank));
    const timing = timingOf(question, cell, reading);
    const firm =
      isSame &&
      mayContradict &&
      !mayBeAPart(question, fit, amount, timing.period) &&
      isNamedInFull(question, fit) &&
      isPlausible(claim.figure, cell, amount);
    const isAsWritten = amount.value === cell.content.figures[0].value && amount.kind === cell.content.figures[0].kind;
    return [
      {
        amount,
        display: isAsWritten ? cell.content.text : formatAmount(amount),
        place: cell.place,
        agreement,
        score: row.score + column.score + Math.max(0, content.score),
        at: cell,
        supports: (isSame || (cell.isPart && content.said.length > 0)) && (agreement !== "loosely" || firm),
        firm,
        ...timing,
        isReversed: isChange && claim.role === "change" && isFall(cell, reading) && claim.direction?.sense === "up",
        opposed: null,
        cell: { row: reading, ownership: row.ownership, saidBy: isMute ? null : column.said },
      },
    ];
  });
}
