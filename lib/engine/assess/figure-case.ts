import { amended } from "../amended";
import type { Binding } from "../bind/binding";
import type { Expectation } from "../bind/expectation";
import type { FigureClaim } from "../extract/claim";
import type { Fact, Point } from "../facts/metric";
import type { Amount } from "../values/amount";
import { isoOf } from "../values/calendar";
import { compare, inUnitOf, type Stated } from "../values/compare";
import { decimalsOf, formatPeriod } from "../values/format";
import { restate } from "../values/restate";
import { mayShow, type Judgement, type Setting } from "./judgement";

const MULTIPLIED: [number, string][] = [
  [0.5, "halved"],
  [2, "doubled"],
  [3, "tripled"],
  [4, "quadrupled"],
];

/** A figure, with the fact that it is about, if any. */
export interface FigureCase extends Setting {
  claim: FigureClaim;
  binding: Binding | null;
}

/** One row of the verdict table: its judgement, or null when the row does not apply. */
export type FigureRule = (figureCase: FigureCase) => Judgement | null;

export function factsOf({ expected, forbidden, elsewhen, metric }: Binding): Fact[] {
  const points = expected?.points ?? [elsewhen ?? forbidden].filter((point) => point !== null);
  return points.length ? [...new Set(points.map(({ fact }) => fact))] : [metric.fact];
}

/** "$3.2M (as of 2026-11-30)", "$740K (Q3 2026)". */
export function describePoint({ display, period, asOf, toDate }: Point, { knowledge }: Setting): string {
  if (asOf !== null && (toDate || !period || period.grain === "day")) return `${display} (as of ${isoOf(asOf)})`;
  return period ? `${display} (${formatPeriod(period, knowledge.rules)}${toDate ? " to date" : ""})` : display;
}

export function describeExpectation({ formula, points }: Expectation, setting: Setting): string {
  return formula ?? describePoint(points[0], setting);
}

/** Arithmetic is rounded as the writer rounded, and no further than still passes. */
function rounded({ claim: { figure }, knowledge }: FigureCase, { amount, formula }: Expectation): Amount {
  if (!formula) return amount;
  const exact = inUnitOf(figure, amount);
  const isBound = figure.hedge !== undefined && figure.hedge !== "about" && figure.form !== "vague";
  const round = !isBound ? Math.round : figure.hedge === "nearly" || figure.hedge === "under" ? Math.ceil : Math.floor;
  const least = figure.form === "plain" && figure.step < 1 ? decimalsOf(figure.step) : figure.form === "verb" ? 1 : 0;
  for (let decimals = least; decimals <= 3; decimals++) {
    const value = round(Number((exact.value * 10 ** decimals).toFixed(6))) / 10 ** decimals;
    if (
      value &&
      compare(
        amended<Stated>(exact, { value, step: 10 ** -decimals, hedge: isBound ? figure.hedge : undefined }),
        exact,
        false,
        knowledge.settings,
      )
    )
      return amended(exact, { value });
  }
  return exact;
}

/** The text that would make the figure right, unless that would show an internal value. */
export function replacementFor(figureCase: FigureCase, expectation: Expectation): string | null {
  const {
    claim: { figure, sentence },
    text,
  } = figureCase;
  if (
    !mayShow(
      expectation.points.map(({ fact }) => fact),
      figureCase,
    )
  )
    return null;
  if (figure.form === "verb") {
    const verb = MULTIPLIED.find(([times]) =>
      compare(amended(figure, { value: times }), expectation.amount, false, figureCase.knowledge.settings),
    );
    return verb && sentence.tokens[figure.from].lower.endsWith("ed") ? verb[1] : null;
  }
  const amount = rounded(figureCase, expectation);
  if (amount.max !== undefined && figure.max === undefined && figure.hedge)
    return restate(
      figure,
      amended(amount, { value: figure.hedge === "under" ? amount.max : amount.value, max: undefined }),
      sentence.tokens,
      text,
    );
  return restate(figure, amount, sentence.tokens, text);
}
