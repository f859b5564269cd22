import type { FactValue } from "@/lib/engine";
import { readDay, type DateOrder } from "@/lib/engine/facts/parse-truth";
import { NOT_CALCULATED } from "../read-xlsx";
import {
  plainDigits,
  possibleMarks,
  scaled,
  splitFigure,
  valueOf,
  type DecimalMark,
  type Figure,
  type Unit,
} from "./figures";
import { quoted, type Interview } from "./interview";
import type { Entry } from "./list-entries";

/** The form of the value that a fact already has, which says how to read a new one. */
export type KnownForm = "percentage" | "number" | "list" | "text";

export interface Reading {
  order: DateOrder;
  mark: DecimalMark;
  titleScale: { unit: Unit; moneyOnly: boolean } | null;
  interview: Interview;
}

const NO_VALUE = /^(?:\p{Sc}?\s*[-–—]+|n\/?a|n\.a\.|tb[acd]|null|none|nan|\?+)$/iu;
const SPREADSHEET_ERROR = /^(?:#[A-Z/0_-]{3,}[!?]|#N\/A|#{3,}|Err:\d+|=[A-Z(].*)$/;
/** Any other letter that touches a number is a slip, as in "4O". */
const UNIT = /^(?:$|[\s%+×/]|(?:[kmbx]|bn|mm|mn|pp|bps)\b)/i;
/** A bound or a range: "~40", "$60K to $240K". */
const LOOSE_FIGURE = /^(?:[~<>≈] ?|\p{Sc}?\d[^-–]{0,20}(?: to |[-–]) ?)\p{Sc}?\d/u;

/** A cell as a fact's value. Undefined where it has none, or has a problem, which the interview is told. */
export function readValue(
  { cell, place, unit, name }: Entry,
  known: KnownForm | undefined,
  reading: Reading,
): FactValue | undefined {
  const { interview } = reading;
  const refuse = (cause: string): undefined => void interview.problem(place, cause);
  // Both are ways to make a spreadsheet keep a cell as text.
  const text = cell.text.replace(/^'(?=[\d=+@-])/, "").replace(/^="(.*)"$/, "$1");
  if (NO_VALUE.test(text)) return void interview.note(`${quoted(text)} in ${place} was taken as no value.`);
  if (text === NOT_CALCULATED)
    return refuse("this formula was saved without its result. Open the workbook and save it again.");
  if (SPREADSHEET_ERROR.test(text)) return refuse(`${quoted(text)} is a formula or its error, not a value.`);
  if (known === "list" || (!known && /\D[;|\n]/.test(text))) return splitList(text);

  const day = /\D/.test(text) && readDay(text, reading.order);
  if (day) return day;
  const written = splitFigure(text);
  const needsFigure = known === "number" || known === "percentage";
  if (needsFigure && !(written ? UNIT.test(written.unit) : LOOSE_FIGURE.test(text))) {
    return refuse(`${quoted(text)} is not a figure, and ${quoted(name)} needs one.`);
  }
  if (!written) return text;
  const marks = possibleMarks(written.digits);
  if (marks.length === 0) return known === "text" ? text : refuse(`${quoted(text)} is not a well-formed number.`);
  const mark = cell.numeric ? "." : marks.length === 1 ? marks[0] : reading.mark;
  const figure = withUnit({ ...written, digits: plainDigits(written.digits, mark) }, unit, reading);
  const isPercentage = unit ? unit.unit === "%" : known === "percentage";
  return valueOf(
    isPercentage && !figure.unit && !figure.currency ? asPercentage(figure, name, place, interview) : figure,
  );
}

export function splitList(text: string): string[] {
  return text
    .split(/[;|\n]/.test(text) ? /[;|\n]/ : /,(?!\d{3})/)
    .map((item) => item.trim())
    .filter(Boolean);
}

function withUnit(figure: Figure, stated: Unit | null, { titleScale }: Reading): Figure {
  if (figure.unit || stated?.unit === "%") return figure;
  const currency = figure.currency || (stated?.currency ?? "");
  const title = titleScale && !stated?.unit && (currency || !titleScale.moneyOnly) ? titleScale.unit : null;
  const factor = stated && stated.factor !== 1 ? stated.factor : (title?.factor ?? 1);
  return {
    ...figure,
    currency: currency || (title?.currency ?? ""),
    digits: factor === 1 ? figure.digits : scaled(figure.digits, factor),
    unit: stated?.unit ?? "",
  };
}

/** A spreadsheet that lost its formats writes 40% as 0.4, and 118% as 1.18. */
function asPercentage(figure: Figure, name: string, place: string, interview: Interview): Figure {
  const hundredfold = scaled(figure.digits, 100);
  const mayBeShare = Number(figure.digits) > 0 && Number(figure.digits) < 2;
  const answer =
    mayBeShare &&
    interview.ask(
      `percent:${name.toLowerCase()}`,
      `${quoted(name)} is a percentage. What is ${quoted(figure.digits)}, in ${place}?`,
      [
        { value: "share", label: `${hundredfold}%` },
        { value: "points", label: `${figure.digits}%` },
      ],
    );
  return { ...figure, digits: answer === "share" ? hundredfold : figure.digits, unit: "%" };
}
