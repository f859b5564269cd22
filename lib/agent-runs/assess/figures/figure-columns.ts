import { digitsOf, type Figure } from "../../claims/figures";
import type { Reading } from "../../evidence/reading";
import { printedReadingsOf, readingsOf } from "../../evidence/readings";
import { evidenceOf, noted, type Step } from "../../evidence/step";
import { toFourPlaces } from "../../text/excerpts";
import { flat, flatMap } from "../../text/flat-map";
import { groupBy } from "../../text/group-by";
import { term } from "../../text/terms";
import { type Finding, verified } from "../finding";
import { byArithmetic, precisely } from "./arithmetic";
import type { Candidate } from "./figure-candidates";
import { agrees, rounds, valuesFor } from "./figure-match";

const AVERAGE = term("average");
const MAX_COLUMN = 12;
/** How far "roughly 30 times" may be from the ratio. */
const ROUGHLY = 0.05;

export function follows(step: Step, how: string, line?: string): Finding {
  return verified("figure", `The figure follows from the output: ${how}.`, evidenceOf(step, line));
}

/** The printed values of one name in one output. */
export const columnsOf = noted((step): readonly Reading[][] => {
  const named = printedReadingsOf(step).filter(({ label }) => label.length);
  return [...groupBy(named, ({ label }) => label.join()).values()].filter(
    ({ length }) => length > 1 && length <= MAX_COLUMN,
  );
});

export function totalOf(readings: readonly Reading[]): number {
  return readings.reduce((sum, { value }) => sum + value, 0);
}

/** The numbers of a listing that has a name and a number on each line, as `uniq -c` prints. */
function listingOf(step: Step): Reading[] {
  const printed = printedReadingsOf(step).slice(-4 * MAX_COLUMN);
  const lines = step.data ? [] : [...groupBy(printed, ({ line }) => line).values()];
  const listed = flat(lines.filter((line) => line.length === 1 && line[0].label.length > 0));
  return listed.length > 1 && listed.length <= MAX_COLUMN ? listed : [];
}

/** "Search is 15% of traffic": the share that the row which is named, or a figure just given, has of its column. */
export function fromItsColumn(figure: Figure, steps: readonly Step[], given: readonly number[]): Finding | null {
  if (figure.kind !== "percent") return null;
  for (const step of steps) {
    for (const column of [...columnsOf(step), listingOf(step)]) {
      const sum = totalOf(column);
      const part = column.find(
        ({ value, row, label }) =>
          (given.includes(value) || [...row, ...label].some((word) => figure.terms.includes(word))) &&
          rounds({ ...figure, hedge: undefined }, (value / sum) * 100),
      );
      if (part) return follows(step, `${part.value} out of ${toFourPlaces(sum)}`, part.line);
    }
  }
  return null;
}

/** "29 times slower": one value against another of the same name. */
export function asAMultiple(figure: Figure, steps: readonly Step[]): Finding | null {
  const isRatio = (ratio: number): boolean =>
    rounds({ ...figure, hedge: undefined }, ratio) ||
    (figure.hedge !== undefined && Math.abs(ratio / figure.value - 1) <= ROUGHLY);
  for (const step of steps) {
    for (const column of columnsOf(step)) {
      for (const large of column) {
        const small = column.find(
          ({ value, unit }) => unit === large.unit && value < large.value && isRatio(large.value / value),
        );
        if (small) return follows(step, `${large.value} ÷ ${small.value}`, large.line);
      }
    }
  }
  return null;
}

/** "The average order is $442": the total of one column over the total of another. */
export function asAnAverage(figure: Figure, steps: readonly Step[]): Finding | null {
  for (const step of figure.terms.includes(AVERAGE) ? steps : []) {
    const totals = columnsOf(step).map(totalOf);
    for (const total of totals) {
      const count = totals.find((count) => count !== total && rounds(precisely(figure), total / count));
      if (count) return follows(step, `${toFourPlaces(total)} ÷ ${count}`);
    }
  }
  return null;
}

/** "6% of deliveries were late", "together they are up 4.3%": the total of one column against that of another. */
export function betweenTotals(figure: Figure, said: readonly string[], steps: readonly Step[]): Finding | null {
  for (const step of figure.kind === "percent" ? steps : []) {
    const columns = columnsOf(step);
    const named = columns.filter(([{ label }]) => label.some((word) => said.includes(word)));
    const meant = named.length === 2 || digitsOf(figure) < 2 ? named : columns;
    const totals = meant.map(totalOf);
    const how = totals.length === 2 && byArithmetic(figure, totals, totals);
    if (how) return follows(step, how);
  }
  return null;
}

/** A total of what one tool gave, call after call, under a name that the claim need not use. */
export function sumOverCalls(figure: Figure, steps: readonly Step[]): Finding | null {
  const printed = flatMap(steps, (step) => printedReadingsOf(step).map((reading) => ({ step, reading })));
  for (const group of groupBy(printed, ({ step, reading }) => `${step.tool} ${reading.label.join()}`).values()) {
    const [{ step, reading }] = group;
    const value = group.reduce((sum, { reading }) => sum + reading.value, 0);
    if (
      group.length > 1 &&
      agrees({ ...figure, hedge: undefined }, { value, unit: reading.unit, label: reading.label })
    )
      return follows(step, `the sum of ${group.length} values`, reading.line);
  }
  return null;
}

/** The sum down a listing whose lines each name their number differently, as `du` does, or only end alike. */
export function sumDownAListing(figure: Figure, steps: readonly Step[]): Finding | null {
  for (const step of steps) {
    const printed = printedReadingsOf(step);
    const lines = [...groupBy(printed, ({ line }) => line).values()];
    const byName = groupBy(printed, ({ label }) => label.at(-1)).values();
    for (const column of [lines.map((line) => line[0]), lines.map((line) => line[line.length - 1]), ...byName]) {
      const values = column.map(({ value, unit }) => valuesFor(figure, { value, unit, label: [] }));
      const sums = (values[0] ?? []).map((_, way) => values.reduce((sum, ways) => sum + (ways[way] ?? ways[0]), 0));
      if (column.length > 1 && sums.some((sum) => rounds(precisely(figure), sum)))
        return follows(step, `the sum of ${column.length} values`, column[0].line);
    }
  }
  return null;
}

/** "The 1,288 with no SKU": another value of the same output, less the one that bears the claim's words. */
export function asADifference(figure: Figure, { step, reading: part }: Candidate): Finding | null {
  const whole = readingsOf(step).find(({ value, derived }) => !derived && value - part.value === figure.value);
  return whole ? follows(step, `${whole.value} − ${part.value}`, whole.line) : null;
}
