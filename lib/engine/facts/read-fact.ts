import { scan } from "../extract/scan";
import { tokenize } from "../text/tokenize";
import type { ReadingRules } from "../values/amount";
import { dayOfIso, oneDay, periodAround, type Period } from "../values/calendar";
import { CHANGE_WORDS, LIMIT_WORDS, TIME_LIMIT_WORDS } from "../vocabulary/measures";
import { isCommonWord, spelledOut, termOf, termTest, type Term } from "../words/terms";
import { plainName, readKey, type KeyWords } from "./key-words";
import { dayOf, type Fact, type Metric, type Point } from "./metric";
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

export function readPeriod(text: string, rules: ReadingRules): Period | null {
  return (
    scan(tokenize(text.replace(/^[a-z]/, (letter) => letter.toUpperCase())), rules).times.find(
      ({ periods }) => periods.length,
    )?.periods[0] ?? null
  );
}

function pointOf(
  { fact, key }: Entry,
  value: Value,
  { as_of, period: named }: Omit<Snapshot, "value">,
  rules: ReadingRules,
): Point {
  const asOf = as_of ? dayOfIso(as_of) : null;
  const yearToDate = key.time?.toDate === true && key.time.kind === "relative" && key.time.periods[0].grain === "year";
  const ofKey = yearToDate
    ? periodAround(asOf ?? rules.today, "year", key.words.includes("calendar") ? 1 : rules.fiscalStartMonth)
    : key.time?.periods[0];
  // In `launch_2027`, the year is part of the name, and the date is no measure of it.
  const period =
    (named ? readPeriod(named, rules) : null) ?? (value.date ? null : ofKey) ?? (asOf === null ? null : oneDay(asOf));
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

/** `policy.inspection_points` without its section. A name, as in `kestrel.price`, is no section. */
function unfiled(key: string, rules: ReadingRules): Term[][] {
  const [, section, rest] = /^([a-z]+)\.(.+)$/i.exec(key) ?? [];
  const terms =
    section && (section.length <= 4 || isCommonWord(section.toLowerCase())) ? readKey(rest, rules).terms : [];
  return terms.length > 1 && terms.some(({ minor }) => !minor) ? [terms] : [];
}

/** A key's "cashback" is a draft's "cash back". */
function wordsOfCompound(term: Term, words: readonly string[]): Term[] | null {
  const word = words.find((each) => termOf(each) === term && !isCommonWord(each));
  for (let at = 3; word && at <= word.length - 2; at++) {
    const parts = [word.slice(0, at), word.slice(at)];
    if (parts.every((part) => part.length > 2 && isCommonWord(part))) return parts.map(termOf);
  }
  return null;
}

function metricOf({ fact, entry, key, target }: Entry, points: Point[], values: Value[], rules: ReadingRules): Metric {
  const names = [entry.label, ...(entry.aliases ?? [])].flatMap((name) => (name ? [readKey(name, rules).terms] : []));
  const beside = values.flatMap(({ terms }) => terms);
  const initials =
    key.words.length >= 3 && key.words.length <= 5 ? [[termOf(key.words.map((word) => word[0]).join(""))]] : [];
  const longForm = key.terms.flatMap((term) => wordsOfCompound(term, key.words) ?? spelledOut(term));
  const phrasings = [
    key.terms,
    ...names,
    ...(longForm.length > key.terms.length ? [longForm] : []),
    ...(beside.length ? [[...key.terms, ...beside]] : []),
    ...initials,
    ...unfiled(fact.key, rules),
  ].filter((terms) => terms.length);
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
    isLimit:
      key.words.some((word) => LIMIT_WORDS.has(word)) ||
      values.some(
        ({ bound, amount }) =>
          bound || (amount?.unit?.dimension === "time" && key.words.some((word) => TIME_LIMIT_WORDS.has(word))),
      ),
    isChange: key.terms.some(isChangeTerm) || beside.some(isChangeTerm),
  };
}

export function distinct(terms: readonly Term[]): Term[] {
  return [...new Map(terms.map((term) => [term.id, term])).values()];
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

/** The metrics in one entry: usually one, but a text or a list may hold several figures. */
export function metricsOf(read: Entry, rules: ReadingRules): Metric[] {
  const { entry, key } = read;
  const { value } = entry;
  if (typeof value === "boolean") return [];
  const snapshots = (entry.history ?? []).flatMap((snapshot) => {
    const isScalar = typeof snapshot.value === "string" || typeof snapshot.value === "number";
    const [first] =
      isScalar && !hasNoValue(snapshot.value) ? readValue(snapshot.value as string | number, key, rules) : [];
    return first ? [pointOf(read, first, snapshot, rules)] : [];
  });
  if (hasNoValue(value)) return [metricOf(read, inOrder(snapshots), [], rules)];

  const values = (Array.isArray(value) ? value : [value!]).flatMap((item) => readValue(item, key, rules));
  const metrics = values.map((each, i) => ({
    ...metricOf(read, inOrder([...(i ? [] : snapshots), pointOf(read, each, entry, rules)]), [each], rules),
    id: i ? `${read.fact.key} ${i}` : read.fact.key,
  }));
  if (!Array.isArray(value)) return metrics;
  const [length] = readValue(value.length, { ...key, words: ["count"], tokens: [] }, rules);
  return [
    ...metrics,
    {
      ...metricOf(read, [{ ...pointOf(read, length, entry, rules), listed: true }], [], rules),
      id: `${read.fact.key} length`,
    },
  ];
}
