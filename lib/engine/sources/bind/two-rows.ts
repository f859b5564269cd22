import { hasWord, lowerAt } from "../../text/token";
import type { RowReading } from "../read/read-row";
import { GAP_WORDS, SUM_WORDS } from "../vocabulary";
import { agreementOf } from "./agreement";
import type { Question } from "./candidate";
import type { Derived } from "./growth";
import type { RowMatcher } from "./row-fit";

function signOf({ claim: { figure, sentence, direction } }: Question): "+" | "−" | null {
  const { tokens } = sentence;
  if (figure.kind === "percent") return null;
  if (hasWord(tokens, SUM_WORDS, figure.from - 4, figure.to + 3)) return "+";
  const isGap = lowerAt(tokens, figure.outer.from - 1) === "by" || hasWord(tokens, GAP_WORDS, figure.to, figure.to + 2);
  return isGap || (direction && direction.at >= figure.to) ? "−" : null;
}

/** "Won by seven points", or "combined for 35": the gap between two rows or their sum, in the column that is named. */
export function fromTwoRows(question: Question, rows: readonly RowReading[], matcher: RowMatcher): Derived | null {
  const sign = signOf(question);
  if (!sign) return null;
  const inPlay = rows.filter((row) => row.table.rowCount === 2 || matcher.isMentioned(row));
  for (const row of inPlay) {
    const others = inPlay.filter((other) => other !== row && other.table === row.table).flatMap(({ values }) => values);
    for (const first of row.values.filter(({ column }) => matcher.ofWords(column).coverage >= 0.5))
      for (const second of others.filter(({ column }) => column === first.column)) {
        const [amount] = first.amounts;
        const value = amount.value + (sign === "+" ? 1 : -1) * second.amounts[0].value;
        if (value > 0 && agreementOf(question.claim.figure, { ...amount, value }, question.settings))
          return { formula: `${first.content.text} ${sign} ${second.content.text}`, place: first.place };
      }
  }
  return null;
}
