import { amended } from "../amended";
import { scan } from "../extract/scan";
import { tokenize } from "../text/tokenize";
import type { ReadingRules } from "../values/amount";
import { dayOfIso, oneDay, periodAround, type Period } from "../values/calendar";
import { CHANGE_WORDS, LIMIT_WORDS, TIME_LIMIT_WORDS } from "../vocabulary/measures";
import { termTest } from "../words/terms";
import { distinct, plainName, readKey, type KeyWords } from "./key-words";
import { dayOf, type Fact, type Metric, type Point } from "./metric";
import { phrasingsOf } from "./phrasings";
import { hasNoValue, readValue, type Value } from "./read-value";
import type { FactEntry, Snapshot } from "./truth-file";

/** An entry, with its key read. */
export interface Entry {
  fact: Fact;
  entry: FactEntry;
  key: KeyWords;
  target: boolean;
}

const isChangeTerm = termTest(CHANGE_WORDS);

export function readEntry(key: string, entry: FactEntry, dynamic: boolean, rules: ReadingRules): Entry {
  const words = readKey(key, rules);
  const fact: Fact = {
    key,
    dynamic,
    name: entry.label ?? plainName(key),
    internal: entry.internal === true || words.internal,
    exact: entry.exact === true,
    maxAgeDays: entry.max_age_days ?? null,
  };
  return { fact, entry, key: words, target: entry.target ?? words.target };
}

function readPeriod(text: string, rules: ReadingRules): Period | null {
  return (
    scan(tokenize(text.replace(/^[a-z]/, (letter) => letter.toUpperCase())), rules).times.find(
      ({ periods }) => periods.length,
    )?.periods[0] ?? null
  );
}

/** The period that a key names. For "year to date", that is the year in which the value was taken. */
function periodOfKey({ time, words }: KeyWords, asOf: number | null, rules: ReadingRules): Period | undefined {
  const isYearToDate = time?.toDate === true && time.kind === "relative" && time.periods[0].grain === "year";
  if (!isYearToDate) return time?.periods[0];
  return periodAround(asOf ?? rules.today, "year", words.includes("calendar") ? 1 : rules.fiscalStartMonth);
}

function pointOf(
  { fact, key }: Entry,
  value: Value,
  { as_of, period: named }: Omit<Snapshot, "value">,
  rules: ReadingRules,
): Point {
  const asOf = as_of ? dayOfIso(as_of) : null;
  const stated = named ? readPeriod(named, rules) : null;
  // In `launch_2027`, the year is part of the name, and the date is no measure of it.
  const ofKey = value.date ? null : periodOfKey(key, asOf, rules);
  const period = stated ?? ofKey ?? (asOf === null ? null : oneDay(asOf));
  const toDate = !named && key.time?.toDate === true;
  const { amount, date, display, bare } = value;
  return {
    fact,
    amount,
    date,
    display,
    bare,
    period,
    asOf,
    toDate,
    superseded: false,
    listed: false,
    rate: value.rate ?? key.rate,
  };
}

/** `max_loan`, "up to $500", or a `trial` of "14 days". */
function isLimit({ words }: KeyWords, values: readonly Value[]): boolean {
  if (words.some((word) => LIMIT_WORDS.has(word)) || values.some(({ bound }) => bound)) return true;
  const isLength = values.some(({ amount }) => amount?.unit?.dimension === "time");
  return isLength && words.some((word) => TIME_LIMIT_WORDS.has(word));
}

function metricOf(read: Entry, points: Point[], values: Value[], rules: ReadingRules): Metric {
  const { fact, entry, key, target } = read;
  const beside = values.flatMap(({ terms }) => terms);
  const phrasings = phrasingsOf(fact.key, key, entry, beside, rules);
  return {
    id: fact.key,
    fact,
    phrasings,
    terms: distinct(phrasings.flat()),
    noun: key.noun,
    points: target ? [] : points,
    targets: target ? points : [],
    antiFacts: [],
    isGoal: target,
    isLimit: isLimit(key, values),
    isChange: key.terms.some(isChangeTerm) || beside.some(isChangeTerm),
  };
}

/** Orders points, and marks those that a later one has replaced. */
export function inOrder(points: Point[]): Point[] {
  const length = ({ period }: Point): number => (period ? period.last - period.first : 0);
  const sorted = points.toSorted((a, b) => (dayOf(a) === dayOf(b) ? length(b) - length(a) : dayOf(a) - dayOf(b)));
  const kindOf = ({ period, toDate }: Point): string => (toDate ? "to date" : (period?.grain ?? "day"));
  const latest = new Map(sorted.map((point) => [kindOf(point), point]));
  for (const point of sorted) point.superseded = latest.get(kindOf(point)) !== point;
  return sorted;
}

function historyOf(read: Entry, rules: ReadingRules): Point[] {
  return (read.entry.history ?? []).flatMap((snapshot) => {
    const { value } = snapshot;
    const isScalar = typeof value === "string" || typeof value === "number";
    const [first] = isScalar && !hasNoValue(value) ? readValue(value, read.key, rules) : [];
    return first ? [pointOf(read, first, snapshot, rules)] : [];
  });
}

/** A list of twelve partners shows that there are twelve. */
function lengthOfList(read: Entry, length: number, rules: ReadingRules): Metric {
  const [count] = readValue(length, { ...read.key, words: ["count"], tokens: [] }, rules);
  const point = amended(pointOf(read, count, read.entry, rules), { listed: true });
  return amended(metricOf(read, [point], [], rules), { id: `${read.fact.key} length` });
}

/** The metrics in one entry: usually one, but a text or a list may hold several figures. */
export function metricsOf(read: Entry, rules: ReadingRules): Metric[] {
  const { entry, key } = read;
  const { value } = entry;
  if (typeof value === "boolean") return [];
  const snapshots = historyOf(read, rules);
  if (hasNoValue(value)) return [metricOf(read, inOrder(snapshots), [], rules)];

  const values = (Array.isArray(value) ? value : [value!]).flatMap((item) => readValue(item, key, rules));
  const metrics = values.map((each, i) =>
    amended(metricOf(read, inOrder([...(i ? [] : snapshots), pointOf(read, each, entry, rules)]), [each], rules), {
      id: i ? `${read.fact.key} ${i}` : read.fact.key,
    }),
  );
  return Array.isArray(value) ? [...metrics, lengthOfList(read, value.length, rules)] : metrics;
}
