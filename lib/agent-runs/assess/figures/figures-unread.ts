import type { Figure } from "../../claims/figures";
import type { Source } from "../../evidence/mentions";
import { readingsOf } from "../../evidence/readings";
import { lineAround } from "../../text/excerpts";
import { type Case, type Finding, printed } from "../finding";
import { STEPS_SEARCHED } from "./figure-candidates";

/** Source code and old output are searched for the digits alone. A small number is looked for only in recent code. */
export function printedLongAgo({ ledger }: Case, { value, text }: Figure): Finding | null {
  const isSmall = value < 100 && Number.isInteger(value);
  const wasNotRead = ({ step, text }: Source): boolean =>
    step !== null &&
    (step.showsCode || (!isSmall && (ledger.calls - step.order >= STEPS_SEARCHED || text.length > 24_000)));
  for (const digits of new Set([String(Math.abs(value)), text.replace(/^\D+/, "")])) {
    const isNoLineNumber = (text: string, offset: number): boolean =>
      !/[→\t:]/.test(text.charAt(offset + digits.length)) && !/[.:]/.test(text.charAt(offset - 1));
    const found = ledger.mentions.find(digits, wasNotRead, isNoLineNumber);
    if (found?.source.step) return printed(found.source.step, lineAround(found.source.text, found.offset));
  }
  return null;
}

/** An output in a layout that was misread still shows its digits. Only a number that stands by itself counts. */
export function printedAnywhere({ ledger }: Case, { text, value }: Figure): Finding | null {
  if (value < 10 && Number.isInteger(value)) return null;
  const found = ledger.mentions.find(
    text,
    ({ origin }) => origin === "output",
    (output, offset) =>
      (Number.isInteger(value) ? /[\s(=]/ : /[\s(=@v-]/).test(output[offset - 1] ?? " ") &&
      /[\s),;]/.test(output[offset + text.length] ?? " "),
  );
  const step = found?.source.step;
  return step && !readingsOf(step).some((reading) => reading.value === value)
    ? printed(step, lineAround(step.output, found.offset))
    : null;
}
