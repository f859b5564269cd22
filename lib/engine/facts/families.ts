import { amended } from "../amended";
import type { ReadingRules } from "../values/amount";
import { likeness, SYNONYM } from "../words/likeness";
import { termOf, type Term } from "../words/terms";
import { distinct, plainName, readKey } from "./key-words";
import type { Fact, Metric, Point } from "./metric";
import { MetricIndex } from "./metric-index";
import { inOrder } from "./read-fact";
import { readValue } from "./read-value";

function kindOf({ points, targets, antiFacts }: Metric): string {
  const point = points.at(-1) ?? targets[0] ?? antiFacts[0];
  return point ? (point.amount?.unit?.dimension ?? point.amount?.kind ?? "date") : "none";
}

function signatureOf(metric: Metric): string {
  const words = (metric.phrasings[0] ?? []).map(({ id }) => id).sort();
  return [kindOf(metric), metric.isGoal, ...words].join("|");
}

const measuresPeriods = ({ points }: Metric): boolean =>
  points.length > 0 && points.every(({ period }) => period && period.grain !== "day");

/** Joins `revenue`, `revenue_ytd` and `revenue_q3_2026`, which are one thing in different periods. */
export function joinPeriods(metrics: readonly Metric[]): Metric[] {
  const groups = new Map<string, Metric[]>();
  for (const metric of metrics) {
    const signature = signatureOf(metric);
    if (!groups.get(signature)?.push(metric)) groups.set(signature, [metric]);
  }
  return [...groups.values()].flatMap((group) => {
    // A list of some clients is no count of them, when the count is on file too.
    const members = group.some(({ points }) => points[0]?.listed === false)
      ? group.filter(({ points }) => !points[0]?.listed)
      : group;
    const others = members.filter((metric) => !measuresPeriods(metric));
    const family = others.length === 1 ? members : members.filter(measuresPeriods);
    if (family.length < 2) return members;
    const phrasings = [
      ...new Map(
        family.flatMap((metric) => metric.phrasings).map((terms) => [terms.map(({ id }) => id).join(), terms]),
      ).values(),
    ];
    const joined = amended(family[0], {
      phrasings,
      terms: distinct(phrasings.flat()),
      points: inOrder(family.flatMap(({ points }) => points)),
    });
    return [joined, ...(others.length === 1 ? [] : others)];
  });
}

function overlap(terms: readonly Term[], others: readonly Term[]): number {
  return terms.reduce((sum, term) => {
    const best = Math.max(0, ...others.map((other) => likeness(term, other)));
    return sum + (best >= SYNONYM ? best * (term.minor ? 0.1 : 1) : 0);
  }, 0);
}

/** The metrics that a target or anti-fact is about: those of its kind that share most of its words. */
function subjectsOf(terms: readonly Term[], kinds: (metric: Metric) => boolean, index: MetricIndex): Metric[] {
  const major = terms.filter(({ minor }) => !minor).length;
  const scored = [...index.near(terms)]
    .filter(kinds)
    .map((metric) => ({ metric, shared: overlap(terms, metric.terms) }));
  const best = Math.max(0, ...scored.map(({ shared }) => shared));
  const isNamed = (metric: Metric): boolean =>
    metric.phrasings.some(
      (phrasing) => overlap(phrasing, terms) >= SYNONYM * phrasing.filter((term) => !term.minor).length,
    );
  return scored
    .filter(({ metric, shared }) => shared >= SYNONYM && shared === best && (shared >= 0.6 * major || isNamed(metric)))
    .map(({ metric }) => metric);
}

const fewestWordsFirst = (a: Metric, b: Metric): number =>
  a.phrasings[0].length - b.phrasings[0].length || (a.id < b.id ? -1 : 1);

/** Gives each target to the metrics that it is a target for, and their values to it. */
export function linkTargets(metrics: readonly Metric[], index: MetricIndex): void {
  for (const goal of metrics.filter(({ isGoal, targets }) => isGoal && targets.length)) {
    const [{ bare }] = goal.targets;
    const fits = (metric: Metric): boolean =>
      !metric.isGoal &&
      (kindOf(metric) === kindOf(goal) ||
        kindOf(metric) === "none" ||
        (bare && kindOf(metric) !== "date" && kindOf(metric) !== "money"));
    const terms = goal.phrasings[0] ?? [];
    const sameKind = subjectsOf(terms, (metric) => !metric.isGoal && kindOf(metric) === kindOf(goal), index);
    const subjects = (sameKind.length ? sameKind : subjectsOf(terms, fits, index)).sort(fewestWordsFirst);
    for (const subject of subjects) subject.targets = [...subject.targets, ...goal.targets];
    goal.points = subjects[0]?.points ?? [];
    goal.phrasings = [...goal.phrasings, ...(subjects[0]?.phrasings ?? [])];
    goal.terms = distinct([...goal.phrasings.flat(), termOf("goal")]);
    // With nothing measured, the target is also what "we reached it" is checked against.
    goal.isGoal = subjects.length > 0;
  }
}

/** Gives an anti-fact's figures to the metrics that it is about. With no such metric, it makes one. */
export function linkAntiFact(
  key: string,
  values: readonly (string | number)[],
  index: MetricIndex,
  rules: ReadingRules,
): Metric[] {
  const words = readKey(key, rules);
  const fact: Fact = {
    key,
    name: plainName(key),
    internal: words.internal,
    exact: true,
    maxAgeDays: null,
    dynamic: false,
  };
  const points = values
    .flatMap((value) => readValue(value, words, rules))
    .map(({ amount, date, display, bare }): Point => ({
      fact,
      amount,
      date,
      display,
      bare,
      period: null,
      asOf: null,
      toDate: false,
      superseded: false,
      listed: false,
      rate: null,
    }));
  if (!points.length) return [];
  const alone: Metric = {
    id: key,
    fact,
    phrasings: [words.terms],
    terms: words.terms,
    noun: words.noun,
    points: [],
    targets: [],
    antiFacts: points,
    isGoal: false,
    isLimit: false,
    isChange: false,
  };
  const subjects = subjectsOf(
    words.terms,
    (metric) => points[0].bare || kindOf(metric) === kindOf(alone) || kindOf(metric) === "none",
    index,
  );
  for (const subject of subjects) subject.antiFacts = [...subject.antiFacts, ...points];
  return subjects.some(({ isGoal }) => !isGoal) ? [] : [alone];
}
