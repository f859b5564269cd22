import { amended } from "../amended";
import type { FigureClaim } from "../extract/claim";
import type { Metric, Point } from "../facts/metric";
import type { Settings } from "../facts/truth-file";
import type { Knowledge } from "../facts/truth-index";
import { amountOf, type Amount } from "../values/amount";
import { compare, type Agreement, type Stated } from "../values/compare";
import { tidy } from "../values/numeral";
import { termOf } from "../words/terms";
import type { Expectation } from "./expectation";
import { expectationsOf } from "./expectations-of";

/** A claim's value held against one metric. */
export interface Comparison {
  /** What the claim agrees with, or else what it should have said. */
  expected: Expectation | null;
  agreement: Agreement | null;
  /** The metric has a value for the time that the sentence names. */
  dated: boolean;
  /** The kinds differ, so an unequal value shows nothing. */
  loose: boolean;
  /** A value of the metric at another time that the claim repeats. */
  elsewhen: Point | null;
  /** A target or anti-fact that the claim repeats. */
  forbidden: Point | null;
}

const EVERY_AGREEMENT: readonly Agreement[] = ["equal", "tolerance", "hedged", "far"];
/** At or below this, a figure one off from an older value or a goal is just another figure. */
const SMALLEST_ROUGH_REPEAT = 20;

const isLevel = ({ role }: FigureClaim): boolean => role !== "change" && role !== "share" && role !== "gap";

/** Whether a figure could be a statement of an amount: surely, only if the values agree, or not at all. */
function kinship({ figure, subject }: FigureClaim, amount: Amount, bare: boolean): "same" | "loose" | null {
  if (figure.kind === amount.kind)
    return figure.unit?.dimension === amount.unit?.dimension ? "same" : bare ? "loose" : null;
  if (figure.kind !== "count")
    return bare || (figure.kind === "quantity" && amount.kind === "count" && figure.unit?.dimension !== "time")
      ? "loose"
      : null;
  if (amount.unit && subject.counted === termOf(amount.unit.name)) return "same";
  if (subject.counted) return bare && amount.kind !== "percent" && amount.unit?.dimension !== "rating" ? "loose" : null;
  // A bare number may leave out its unit: "cut from 45 minutes to 18", "rated 4.7".
  return amount.kind === "quantity" || (amount.kind === "money" && figure.numeral.scale > 1) ? "same" : "loose";
}

/** A bare 0.4 under a key that says "rate" may be 40% or 0.4%. */
function readingsOf(expectation: Expectation, { kind }: Amount): Expectation[] {
  const { amount, points, formula } = expectation;
  if (kind !== "percent" || formula || !points[0].bare) return [expectation];
  const other =
    amount.kind === "percent"
      ? amount.step >= 100
        ? amount.value / 100
        : amount.value > 0 && amount.value <= 2
          ? amount.value * 100
          : null
      : amount.value <= 1
        ? amount.value * 100
        : null;
  return other === null
    ? [expectation]
    : [expectation, amended(expectation, { amount: amountOf({ kind, value: tidy(other), step: 1 }) })];
}

function statedOf({ figure, role }: FigureClaim, metric: Metric): Stated {
  const { kind, value, max, step, currency, unit, hedge } = figure;
  // "Free over £40" must name the threshold itself.
  const namesLimit = metric.isLimit && (hedge === "over" || hedge === "under");
  return {
    kind,
    value: role === "change" ? Math.abs(value) : value,
    max,
    step,
    currency,
    unit,
    hedge: namesLimit ? undefined : hedge,
  };
}

/** Rules most metrics out before any arithmetic is done. */
export function isOfAnotherKind(claim: FigureClaim, { points, targets, antiFacts }: Metric): boolean {
  const point = points.at(-1) ?? targets[0];
  if (!point || antiFacts.length) return false;
  if (!point.amount) return claim.role !== "age" && claim.role !== "countdown";
  if (
    claim.role === "change" ? points.length > 1 : (claim.role === "share" || claim.role === "gap") && targets.length > 0
  )
    return false;
  return kinship(claim, point.amount, point.bare) === null;
}

interface Judged {
  expected: Expectation;
  loose: boolean;
  agreement: Agreement | null;
}

/** Lower is better: the closest agreement, and failing any, a value of the figure's own kind. */
function rankOf({ agreement, loose }: Judged): number {
  return agreement ? EVERY_AGREEMENT.indexOf(agreement) : EVERY_AGREEMENT.length + Number(loose);
}

function bestOf(
  expectations: readonly Expectation[],
  claim: FigureClaim,
  stated: Stated,
  settings: Settings,
): Judged | null {
  let best: Judged | null = null;
  for (const each of expectations) {
    for (const expected of readingsOf(each, stated)) {
      const kin = kinship(claim, expected.amount, expected.points[0].bare && !expected.formula);
      if (!kin) continue;
      const judged = {
        expected,
        loose: kin === "loose",
        agreement: compare(stated, expected.amount, expected.exact, settings),
      };
      if (judged.agreement === "equal") return judged;
      if (!best || rankOf(judged) < rankOf(best)) best = judged;
    }
  }
  return best;
}

/** The closest kinship of the figure to any value of the metric. */
function kinshipTo(claim: FigureClaim, { points, targets, antiFacts }: Metric): "same" | "loose" | null {
  const all = [...points, ...targets, ...antiFacts].map(({ amount, bare }) => amount && kinship(claim, amount, bare));
  return all.includes("same") ? "same" : all.includes("loose") ? "loose" : null;
}

/** The values of a metric that the claim gives, though they are not the one that it should. */
function repeatedValues(
  claim: FigureClaim,
  stated: Stated,
  metric: Metric,
  agrees: boolean,
  settings: Settings,
): Pick<Comparison, "elsewhen" | "forbidden"> {
  const hasForbidden = metric.targets.length + metric.antiFacts.length > 0;
  if ((agrees && !hasForbidden) || (!isLevel(claim) && !metric.isChange)) return { elsewhen: null, forbidden: null };
  const unhedged = stated.hedge ? amended(stated, { hedge: undefined }) : stated;
  const repeats = ({ amount, bare }: Point, exact: boolean): boolean => {
    const agreement = amount && kinship(claim, amount, bare) && compare(unhedged, amount, exact, settings);
    return agreement === "equal" || (agreement === "tolerance" && amount!.value > SMALLEST_ROUGH_REPEAT);
  };
  const exactly = (point: Point): boolean => repeats(point, true);
  const roughly = (point: Point): boolean => !agrees && repeats(point, false);
  return {
    elsewhen: metric.isGoal ? null : (metric.points.findLast(roughly) ?? null),
    forbidden: metric.targets.find(exactly) ?? metric.antiFacts.find(exactly) ?? metric.targets.find(roughly) ?? null,
  };
}

/** Null when the metric is of another kind altogether: a count of customers against a price. */
export function comparisonOf(claim: FigureClaim, metric: Metric, { settings, rules }: Knowledge): Comparison | null {
  const stated = statedOf(claim, metric);
  const { expectations, dated } = expectationsOf(claim, metric, rules.today);
  const best = bestOf(expectations, claim, stated, settings);
  const hasValues = metric.points.length + metric.targets.length + metric.antiFacts.length > 0;
  const kin = best || !hasValues ? "same" : kinshipTo(claim, metric);
  if (!best && hasValues && !(kin && (isLevel(claim) || claim.addition))) return null;
  const isDistance = claim.role === "share" || claim.role === "gap";
  const { elsewhen, forbidden } = repeatedValues(claim, stated, metric, !!best?.agreement, settings);
  return {
    expected: best?.expected ?? null,
    agreement: best?.agreement ?? null,
    loose: best ? best.loose || (isDistance && !best.expected.formula) : kin !== "same",
    dated,
    elsewhen,
    forbidden,
  };
}
