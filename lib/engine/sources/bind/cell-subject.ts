import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { isPlural } from "../../words/plural";
import { likeness } from "../../words/likeness";
import { isCommonWord, termOf, type Term } from "../../words/terms";
import { LENGTH_MARK } from "../cut/passage";
import type { Label } from "../read/label";
import type { CellValue } from "../read/read-row";
import type { Question } from "./candidate";
import { OWNER } from "./owners";
import type { LabelFit, RowFit } from "./row-fit";
import { isUnderstood } from "./short-forms";
import { isBroad, isMeasure, isRate, opposedWords } from "./word-fit";

/** A cell, with how its row, its column and its own words fit the draft's. */
export interface CellFit {
  cell: CellValue;
  row: RowFit;
  column: LabelFit;
  content: LabelFit;
  /** Its column's heading and its row's keys. */
  headings: Label[];
  /** The head words of the draft, other than names, and those of them that nothing about the cell says. */
  heads: SubjectWord[];
  unsaid: SubjectWord[];
  isChange: boolean;
  /** Its column names no measure, as with a year or "Amount". */
  isMute: boolean;
}

/** A wide row holds most numbers below this by chance. */
export const SMALL = 100;
export const CHANGE = /\b(?:change|chg|growth|increase|decrease|variance|yoy|qoq|vs|delta)\b/i;

/** The things that a column counts, if it ends in a plain plural. */
export function thingsIn({ tokens }: Label): Term | null {
  const last = tokens.at(-1);
  return last && isPlural(last) && (isCommonWord(last.lower) || last.lower.length > 6) ? termOf(last.lower) : null;
}

/** Whether the draft names a noun or a measure that a cell's headings lack, and that shows it to be about another. */
function namesOtherThing({ claim: { subject, figure } }: Question, fit: CellFit, isLone: boolean): boolean {
  const { row, column, heads, unsaid, isMute } = fit;
  if (!heads.length || unsaid.length < heads.length || column.said.some(({ weight }) => weight >= WEIGHT.leadIn))
    return false;
  const { terms } = fit.cell.column;
  const namesMeasure = unsaid.some(({ term }) => isMeasure(term));
  const noun = unsaid.find(({ term }) => term === subject.counted)?.term;
  // A lone record has no name to say, so there a code for a key and a value that is not small must do.
  const isCoded = isLone && !isMute && !terms.some(isUnderstood) && figure.value >= SMALL;
  const isUnsaid = noun !== undefined || (!row.said.length && !column.said.length);
  if (!row.ownership && (namesMeasure || (isUnsaid && !isCoded))) return true;
  const things = thingsIn(fit.cell.column);
  const named = things ? [things] : terms.filter((term) => isMeasure(term) && !term.minor);
  if (namesMeasure) return isMute || named.length > 0;
  return noun !== undefined && !isBroad(noun) && named.length > 0 && named.every((term) => !likeness(noun, term));
}

/**
 * Whether a cell may be what the draft speaks of. A column may be named in ways that nobody could list, so in the right
 * row it may, unless something shows otherwise.
 */
export function mayBeMeant(question: Question, fit: CellFit, isLone: boolean): boolean {
  const { claim, pair } = question;
  const { subject, figure } = claim;
  const { cell, row, column, content } = fit;
  if (!row.isNamed) return false;
  if (content.said.length) return true;
  const isFaint = cell.column.text.endsWith(LENGTH_MARK) || (row.ownership > 0 && row.ownership <= OWNER.bystander);
  const isByChance = isFaint && figure.value < SMALL && !column.said.length;
  // Half of a score has no column of its own, unless a noun follows it.
  const isHalf = pair && figure.max === undefined && !column.said.some(({ term }) => term === subject.counted);
  const isOtherRate = !fit.isChange && !column.said.length && isRateAsMove(question, cell.column);
  if (isByChance || isHalf || isOtherRate || namesOtherThing(question, fit, isLone)) return false;
  return !isOpposedTo(question, fit.headings);
}

/** "Grew 4.2%" is not a churn of 4.2%. */
export function isRateAsMove({ claim }: Question, { text, terms }: Label): boolean {
  const isMove = claim.role === "change" && claim.direction !== null && !claim.figure.signed;
  return isMove && !CHANGE.test(text) && terms.some((term) => isRate(term) && !term.minor);
}

export function isOpposedTo({ words }: Question, headings: readonly Label[]): boolean {
  const theirs = headings.flatMap(({ terms }) => terms.map((term) => ({ term, weight: WEIGHT.head, text: term.id })));
  return opposedWords(words, theirs) !== null;
}
