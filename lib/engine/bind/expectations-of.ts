import { amended } from "../amended";
import type { FigureClaim } from "../extract/claim";
import type { Metric } from "../facts/metric";
import { changesOf, distancesOf, intervalsOf } from "./derivations";
import { expectPoint, type Expectation } from "./expectation";
import { levelsOf, type Levels } from "./levels";

function goalsOf({ targets }: Metric): Expectation[] {
  return targets.filter(({ amount }) => amount).map(expectPoint);
}

/** "12 points" or "4 tonnes" with no direction may be the value itself. */
function isInOwnUnit({ figure: { unit }, direction }: FigureClaim, { amount }: Expectation): boolean {
  if (!unit || unit.dimension === "time" || direction) return false;
  return amount.unit ? amount.unit.dimension === unit.dimension : amount.kind === "count";
}

/** "3 new clinics", "410 more are waiting": an addition that may be a value on file, and no change between two. */
function isTally(
  { addition, figure, followsFigure, subject, timing }: FigureClaim,
  metric: Metric,
  { points: [point] }: Expectation,
): boolean {
  if (!addition) return false;
  const addsToOtherFigure =
    followsFigure && (subject.counted ? !timing.baseline && !subject.elided : metric.points.length === 1);
  const measuresPeriod = point.rate !== null || (point.period !== null && point.period.grain !== "day");
  return figure.signed === true || addsToOtherFigure || measuresPeriod || !point.fact.dynamic;
}

function asChange(claim: FigureClaim, metric: Metric, levels: readonly Expectation[], today: number): Expectation[] {
  const direct = levels
    .filter((each) => metric.isChange || isTally(claim, metric, each) || isInOwnUnit(claim, each))
    .map((each) => amended(each, { amount: amended(each.amount, { value: Math.abs(each.amount.value) }) }));
  const changes = changesOf(claim, metric, today);
  if (!metric.isChange) return [...changes, ...direct];
  const isHopedFor = claim.stance === "goal" || claim.stance === "future";
  return [...(isHopedFor ? goalsOf(metric) : []), ...direct, ...changes];
}

/** The values that would make a claim true of a metric, by what the claim says of it. */
export function expectationsOf(claim: FigureClaim, metric: Metric, today: number): Levels {
  const { role, stance } = claim;
  if (role === "share" || role === "gap") {
    const distances = distancesOf(claim, metric, today);
    return { expectations: distances.length ? distances : levelsOf(claim, metric, today).expectations, dated: false };
  }
  const levels =
    metric.isGoal && stance !== "actual" ? { expectations: [], dated: false } : levelsOf(claim, metric, today);
  if (role === "level" && stance === "actual") return levels;
  const { expectations, dated } = levels;
  if (role === "change") return { expectations: asChange(claim, metric, expectations, today), dated };
  if (stance === "goal" && metric.targets.length) return { expectations: goalsOf(metric), dated };
  const intervals = role === "level" ? [] : intervalsOf(claim, metric, today);
  return { expectations: [...intervals, ...expectations, ...(stance === "actual" ? [] : goalsOf(metric))], dated };
}
