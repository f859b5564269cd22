import type { FigureClaim } from "../extract/claim";
import type { Metric, Point } from "../facts/metric";
import type { Knowledge } from "../facts/truth-index";
import type { Amount } from "../values/amount";
import { compare, type Agreement, type Stated } from "../values/compare";
import { tidy } from "../values/numeral";
import { termOf } from "../words/terms";
import { changesOf, distancesOf, intervalsOf } from "./derivations";
import { expectPoint, type Expectation } from "./expectation";
import { levelsOf } from "./levels";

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
    : [expectation, { ...expectation, amount: { kind, value: tidy(other), step: 1 } }];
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

function expectationsOf(claim: FigureClaim, metric: Metric, today: number): { all: Expectation[]; dated: boolean } {
  const { role, stance, figure } = claim;
  const goals = (): Expectation[] => metric.targets.filter(({ amount }) => amount).map(expectPoint);
  if (role === "share" || role === "gap") {
    const distances = distancesOf(claim, metric, today);
    return { all: distances.length ? distances : levelsOf(claim, metric, today).expectations, dated: false };
  }
  const { expectations, dated } =
    metric.isGoal && stance !== "actual" ? { expectations: [], dated: false } : levelsOf(claim, metric, today);
  if (role === "change") {
    const isOwnUnit = ({ amount }: Expectation): boolean =>
      figure.unit !== undefined &&
      figure.unit.dimension !== "time" &&
      (amount.unit ? amount.unit.dimension === figure.unit.dimension : amount.kind === "count" && !claim.direction);
    const isTally = ({ points: [point] }: Expectation): boolean =>
      claim.addition &&
      (figure.signed === true ||
        (claim.followsFigure &&
          (claim.subject.counted ? !claim.timing.baseline && !claim.subject.elided : metric.points.length === 1)) ||
        point.rate !== null ||
        !point.fact.dynamic ||
        (point.period !== null && point.period.grain !== "day"));
    const direct = expectations
      .filter((each) => metric.isChange || isTally(each) || (isOwnUnit(each) && !claim.direction))
      .map((each) => ({ ...each, amount: { ...each.amount, value: Math.abs(each.amount.value) } }));
    const changes = changesOf(claim, metric, today);
    const hoped = stance === "goal" || stance === "future" ? (metric.isChange ? goals() : []) : [];
    return { all: [...hoped, ...(metric.isChange ? [...direct, ...changes] : [...changes, ...direct])], dated };
  }
  const intervals = role === "age" || role === "countdown" ? intervalsOf(claim, metric, today) : [];
  if (stance === "goal" && metric.targets.length) return { all: goals(), dated };
  return { all: [...intervals, ...expectations, ...(stance === "actual" ? [] : goals())], dated };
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

/** Null when the metric is of another kind altogether: a count of customers against a price. */
export function comparisonOf(claim: FigureClaim, metric: Metric, { settings, rules }: Knowledge): Comparison | null {
  const stated = statedOf(claim, metric);
  const { all, dated } = expectationsOf(claim, metric, rules.today);
  const akin = (point: Point): boolean => point.amount !== null && kinship(claim, point.amount, point.bare) !== null;
  const judged: { expected: Expectation; loose: boolean; agreement: Agreement | null }[] = [];
  for (const each of all) {
    for (const expected of readingsOf(each, stated)) {
      const kin = kinship(claim, expected.amount, expected.points[0].bare && !expected.formula);
      if (kin)
        judged.push({
          expected,
          loose: kin === "loose",
          agreement: compare(stated, expected.amount, expected.exact, settings),
        });
    }
  }
  const hasSameKind = (least: "same" | "loose"): boolean =>
    [metric.points, metric.targets, metric.antiFacts].some((points) =>
      points.some(({ amount, bare }) => amount && [least, "same"].includes(kinship(claim, amount, bare) ?? "")),
    );
  const hasValues = metric.points.length + metric.targets.length + metric.antiFacts.length > 0;
  const isLevel = claim.role !== "change" && claim.role !== "share" && claim.role !== "gap";
  if (!judged.length && hasValues && !(hasSameKind("loose") && (isLevel || claim.addition))) return null;

  const best =
    EVERY_AGREEMENT.map((agreement) => judged.find((each) => each.agreement === agreement)).find(Boolean) ??
    judged.find(({ loose }) => !loose) ??
    judged.at(0);
  const unhedged = stated.hedge ? { ...stated, hedge: undefined } : stated;
  const repeats =
    (exact: boolean) =>
    (point: Point): boolean => {
      if (!akin(point) || (!isLevel && !metric.isChange)) return false;
      const agreement = compare(unhedged, point.amount!, exact, settings);
      return agreement === "equal" || (agreement === "tolerance" && point.amount!.value > 20);
    };
  return {
    expected: best?.expected ?? null,
    agreement: best?.agreement ?? null,
    loose: best
      ? best.loose || (!isLevel && claim.role !== "change" && !best.expected.formula)
      : hasValues && !hasSameKind("same"),
    dated,
    elsewhen: best?.agreement || metric.isGoal ? null : (metric.points.findLast(repeats(false)) ?? null),
    forbidden:
      metric.targets.find(repeats(true)) ??
      metric.antiFacts.find(repeats(true)) ??
      (best?.agreement ? null : (metric.targets.find(repeats(false)) ?? null)),
  };
}
