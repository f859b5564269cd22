import type { Run } from "../text/token";
import type { Hedge } from "../vocabulary/hedges";
import type { Unit } from "../vocabulary/units";
import type { Numeral } from "./numeral";

export type AmountKind = "money" | "percent" | "count" | "quantity";

export interface Amount {
  kind: AmountKind;
  /** 42 for "42%". For a range, its lower end. */
  value: number;
  /** The upper end of a range. */
  max?: number;
  /** The place value that it was written to. */
  step: number;
  currency?: string;
  unit?: Unit;
}

/** How a figure is written, where that changes how it is compared or fixed: "3 in 5", "hundreds of", "doubled", "5th". */
export type FigureForm = "plain" | "ratio" | "vague" | "verb" | "ordinal";

/** An amount as it stands in a sentence. */
export interface Figure extends Amount, Run {
  form: FigureForm;
  numeral: Numeral;
  /** The second numeral of a range or ratio. */
  second?: Numeral;
  hedge?: Hedge;
  /** The run that takes in the hedge too. */
  outer: Run;
  /** The scale that its table gives it. */
  cellScale?: number;
  /** Written with "+" or "-". */
  signed?: boolean;
}

/** What reading figures and dates depends on. */
export interface ReadingRules {
  currency: string;
  decimalComma: boolean;
  dayFirst: boolean;
  fiscalStartMonth: number;
  /** A day number: see calendar.ts. */
  today: number;
}
