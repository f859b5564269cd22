import type { Span } from "../../text/token";
import type { Cell, RowReading } from "../read/read-row";
import { agreementOf } from "./agreement";
import type { Question } from "./candidate";
import { OWNER } from "./owners";

/** A name of the draft that stands where another row's should. */
export interface WrongName {
  span: Span;
  right: Cell;
}

/** One figure may be another row's by chance, or by a slip of its own. */
const LEAST_FIGURES = 2;
const LEAST_DIGITS = 4;

/**
 * Where the figures that a sentence gives to one name are in one other row, it is the name that is wrong. `own` is the
 * name's row, and `questions` are the figures of the sentence.
 */
export function wrongName(
  question: Question,
  questions: readonly Question[],
  own: RowReading,
  rows: readonly RowReading[],
): WrongName | null {
  const isOfRow = ({ words }: { words: string[] }): boolean =>
    own.labels.some(({ isKey, content }) => isKey && words.every((word) => content.words.includes(word)));
  const ownerOf = ({ owners }: Question): Question["owners"][0] | undefined =>
    owners.find((owner) => owner.weight >= OWNER.oblique && isOfRow(owner));
  const owner = ownerOf(question);
  const holds = ({ values }: RowReading, { claim, settings }: Question): boolean =>
    values.some(({ amounts }) => amounts.some((amount) => agreementOf(claim.figure, amount, settings) === "exactly"));
  const stray = questions.filter(
    (each) =>
      ownerOf(each)?.span === owner?.span &&
      each.claim.start > (owner?.span.start ?? 0) &&
      !each.pair &&
      !holds(own, each),
  );
  const explains = (row: RowReading): boolean => {
    const held = stray.filter((each) => holds(row, each)).map(({ claim }) => String(claim.figure.numeral.value));
    return held.length >= LEAST_FIGURES && 2 * held.length > stray.length && held.join("").length >= LEAST_DIGITS;
  };
  if (!owner || !stray.includes(question)) return null;
  const [other, second] = rows.filter((row) => row.table === own.table && explains(row));
  const key = own.labels.find(({ isKey, content }) => isKey && content.words.includes(owner.words[0]))!;
  const right = other?.labels.find(({ column }) => column === key.column);
  return right && !second ? { span: owner.span, right } : null;
}
