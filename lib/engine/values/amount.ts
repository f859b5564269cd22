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

/** The amount alone, with every field, in one order. */
export function amountOf({ kind, value, max, step, currency, unit }: Amount): Amount {
  return { kind, value, max, step, currency, unit };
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
  /** A cost or a loss in an accountant's brackets, which is true of its size too. */
  outgoing?: boolean;
}

/** Every figure has every field, in one order, which keeps the code that reads them fast. */
export function figureOf(
  amount: Pick<Amount, "kind"> & Partial<Figure>,
  numeral: Numeral,
  from: number,
  to: number,
): Figure {
  const {
    kind,
    value = numeral.value,
    step = numeral.step,
    max,
    currency,
    unit,
    form = "plain",
    hedge,
    second,
    signed,
  } = amount;
  return {
    kind,
    value,
    step,
    max,
    currency,
    unit,
    form,
    hedge,
    second,
    signed,
    numeral,
    from,
    to,
    outer: { from, to },
    cellScale: undefined,
    outgoing: undefined,
  };
}

/** What reading figures and dates depends on. */
export interface ReadingRules {
  currency: string;
  decimalComma: boolean;
  dayFirst: boolean;
  fiscalStartMonth: number;
  /** A day number: see calendar.ts. */
  today: number;
  /** The ground truth weighs things in pounds, and counts no money in them. */
  weighsInPounds?: boolean;
  /** See facts/numbered-nouns.ts. */
  numberedNouns?: ReadonlySet<string>;
}
