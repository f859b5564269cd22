import { DEFAULT_SETTINGS } from "../facts/truth-file";
import { readDocument } from "../text/document";
import { spanOf, type Span } from "../text/token";
import type { AmountKind } from "../values/amount";
import { dayNumber } from "../values/calendar";
import { readingRules } from "../values/reading-rules";
import type { Hedge } from "../vocabulary/hedges";
import { scan } from "./scan";

export interface ReadFigure extends Span {
  kind: AmountKind;
  value: number;
  /** The upper end of a range. */
  max?: number;
  /** The place value that it was written to. */
  step: number;
  unit?: string;
  currency?: string;
  hedge?: Hedge;
}

/** The figures in a text, with no ground truth. Dates, code and digits that measure nothing are left out. */
export function readFigures(text: string): ReadFigure[] {
  // No date is returned, so any recent day will do for telling years from counts.
  const rules = readingRules(DEFAULT_SETTINGS, dayNumber(2027, 1, 1));
  return readDocument(text).sentences.flatMap(({ tokens }) =>
    scan(tokens, rules).figures.map((figure) => {
      const { kind, value, max, step, unit, currency, hedge } = figure;
      return { ...spanOf(tokens, figure), kind, value, max, step, unit: unit?.name, currency, hedge };
    }),
  );
}
