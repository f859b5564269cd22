import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { textOf } from "../../text/token";
import type { Amount, Figure } from "../../values/amount";
import { formatAmount } from "../../values/format";
import type { CellValue, RowReading } from "../read/read-row";
import { agreementOf, areComparable, type Agreement } from "./agreement";
import type { Candidate, Question } from "./candidate";
import { periodOfFigure } from "./periods";
import type { RowMatcher } from "./row-fit";
import { headsOf, opposedWords } from "./word-fit";

const CHANGE = /\b(?:change|growth|increase|decrease|variance|yoy|qoq|vs|delta)\b/i;
/** A value this many times larger or smaller is more likely at a scale that the table does not give. */
const OTHER_SCALE = 100;

/** A bare number is whatever kind of figure its headings make it. */
function asKindOf(figure: Figure, amount: Amount, cell: CellValue): Amount | null {
  if (areComparable(figure, amount))
    return amount.unit || !figure.unit ? amount : { ...amount, kind: figure.kind, unit: figure.unit };
  if (amount.kind !== "count" || cell.isPart) return figure.kind === "count" && amount.kind === "money" ? amount : null;
  return { ...amount, kind: figure.kind, currency: figure.currency, unit: figure.unit };
}

function agreementWith({ claim: { figure }, settings }: Question, amounts: Amount[]): Agreement {
  const agreements = amounts.map((amount) => agreementOf(figure, amount, settings));
  return agreements.find((each) => each && each !== "loosely") ?? agreements[0];
}

export function cellCandidates(question: Question, row: RowReading, matcher: RowMatcher): Candidate[] {
  const { claim, words, time, owners, pair } = question;
  const { figure, subject } = claim;
  const rowFit = matcher.ofRow(row);
  const isName = ({ text }: SubjectWord): boolean => owners.some((owner) => owner.words.includes(text.toLowerCase()));
  const heads = headsOf(words).filter((word) => !isName(word));
  return row.values.flatMap((cell): Candidate[] => {
    const amounts = cell.amounts.flatMap((amount) => asKindOf(figure, amount, cell) ?? []);
    if (!amounts.length) return [];
    const agreement = agreementWith(question, amounts);
    if (!agreement && (cell.isPart || !rowFit.isNamed)) return [];
    const [column, content] = [matcher.ofWords(cell.column), matcher.ofWords(cell.content)];
    const said = [...rowFit.said, ...column.said, ...content.said];
    const unsaid = heads.filter((word) => !said.includes(word));
    const isColumnSaid = column.said.some(({ weight }) => weight >= WEIGHT.tail);
    const isColumnMute = cell.column.terms.every(({ minor }) => minor) && !isColumnSaid;
    // A noun or a known measure that the cell's headings lack shows that the figure is about something else.
    const isForeign =
      unsaid.length === heads.length &&
      !content.said.length &&
      unsaid.some(({ term }) => term === subject.counted || term.synonyms.length > 0);
    const headings = [cell.column, ...row.labels.filter(({ isKey }) => isKey).map(({ content: label }) => label)];
    const theirs = headings.flatMap(({ terms }) => terms.map((term) => ({ term, weight: 1, text: term.id })));
    const isAnchored =
      row.table.keys.size > 0 || isColumnSaid || content.said.length > 0 || rowFit.said.length > 0 || !heads.length;
    const isSame =
      rowFit.isNamed &&
      isAnchored &&
      !isForeign &&
      !opposedWords(words, theirs) &&
      (!pair || column.said.some(({ term }) => term === subject.counted) || amounts[0].max !== undefined);
    const isChange = [...headings, row.section].some(({ text }) => CHANGE.test(text));
    const ratio = Math.abs(figure.value) / amounts[0].value;
    const firm =
      isSame &&
      !pair &&
      !question.isUnplaced &&
      !cell.isPart &&
      rowFit.isFullyNamed &&
      (isColumnMute
        ? rowFit.said.length > 0
        : column.coverage >= 0.5 && column.said.some(({ weight }) => weight >= WEIGHT.leadIn)) &&
      (rowFit.byName && !isColumnMute
        ? unsaid.length < Math.max(1, heads.length)
        : !unsaid.length && heads.length > 0) &&
      claim.stance === "actual" &&
      (rowFit.byName && !isColumnMute
        ? !isChange || claim.role === "change"
        : isChange === (claim.role === "change")) &&
      (figure.kind !== "percent" ||
        cell.amounts.some(({ kind }) => kind === "percent") ||
        (cell.isBare && amounts[0].value <= 100)) &&
      (figure.value < 1000 || (ratio < OTHER_SCALE && ratio > 1 / OTHER_SCALE) || amounts[0].step > 1);
    const dated = [cell.column, row.section].find(({ times }) => times.length);
    const times = dated ? dated.times.slice(0, 1) : row.times;
    const isInherited = !times.length && row.caption.times.length === 1;
    return [
      {
        amount: amounts[0],
        display:
          amounts[0].step > 1 || amounts[0].kind !== cell.content.figures[0].kind
            ? formatAmount(amounts[0])
            : cell.content.text,
        place: cell.place,
        agreement,
        score: rowFit.score + column.score + Math.max(0, content.score),
        supports: (isSame || (cell.isPart && content.said.length > 0)) && (agreement !== "loosely" || firm),
        firm,
        period: periodOfFigure(
          time,
          isInherited ? row.caption.times : dated ? [...times, ...row.times] : times,
          figure.kind === "money",
        ),
        isDated: question.isDated && !isInherited,
        when: dated
          ? textOf(dated.tokens, times[0])
          : (row.cells.find(({ content: label }) => label.times[0] && label.times[0] === times[0])?.content.text ??
            null),
        isReversed: isChange && claim.role === "change" && cell.isNegative && claim.direction?.sense === "up",
        opposed: null,
        table: row.table,
      },
    ];
  });
}
