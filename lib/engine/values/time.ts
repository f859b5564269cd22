import type { Run } from "../text/token";
import type { Period } from "./calendar";

/**
 * - `named`: a date, month, quarter or year.
 * - `relative`: counted from today ("last quarter").
 * - `ago`: roughly so long before today.
 * - `earlier`: so many months before the period that the sentence is about ("year over year").
 * - `horizon`: time to come ("over the next five years").
 * - `now`, `ever` ("to date") and `past` ("previously") name no period.
 */
export type TimeKind = "named" | "relative" | "ago" | "earlier" | "horizon" | "now" | "ever" | "past";

export interface Time extends Run {
  kind: TimeKind;
  /** The periods that it may mean, the likeliest first. */
  periods: Period[];
  /** The year was not written, and has been inferred. */
  yearless?: boolean;
  /** Each of the periods is as likely as the first: "last November", said in December. */
  ambiguous?: boolean;
  /** For a run of days ("16–18 March"), whose periods are its first day: how many days follow. */
  extraDays?: number;
  /** For `ago` and `earlier`: how far back. 0 is "the period before", however long that is. */
  months?: number;
  /** It runs up to today: "so far this year", "in the past 12 months". */
  toDate?: boolean;
  /** It only says what a change is measured over: "year over year", "in two years". */
  compares?: boolean;
  /** How it was written, in the manner of "MMMM D, YYYY": a fix keeps to it. */
  pattern?: string;
}

/** The same time with every field, in one order, which keeps the code that reads it fast. */
export function timeOf(time: Time): Time {
  const { kind, from, to, periods, yearless, ambiguous, extraDays, months, toDate, compares, pattern } = time;
  return { kind, from, to, periods, yearless, ambiguous, extraDays, months, toDate, compares, pattern };
}
