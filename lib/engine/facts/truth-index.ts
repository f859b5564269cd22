import type { ReadingRules } from "../values/amount";
import { readingRules } from "../values/reading-rules";
import { UNITS } from "../vocabulary/units";
import { joinPeriods, linkAntiFact, linkTargets } from "./families";
import { plainName, readKey, splitKey } from "./key-words";
import type { Fact, Metric } from "./metric";
import { MetricIndex } from "./metric-index";
import { NameIndex } from "./name-index";
import { numberedNouns } from "./numbered-nouns";
import { QuoteIndex, QUOTES } from "./quote-index";
import { metricsOf, readEntry, type Entry } from "./read-fact";
import { readValue } from "./read-value";
import type { Settings, TruthFile } from "./truth-file";

/** The ground truth as it reads on one day: "year to date" and "Q3" depend on it. */
export interface Knowledge {
  settings: Settings;
  rules: ReadingRules;
  entries: Entry[];
  metrics: MetricIndex;
  byKey: Map<string, Metric[]>;
  names: NameIndex;
  quotes: QuoteIndex;
}

/** A list of some of a group, whose length says nothing of the group's size. */
const PARTIAL_LIST =
  /\b(named|nameable|can name|public|ok to name|internal only|anonymi[sz]ed|anonymous|references?|off limits|preferred|examples?|featured|notable|key|top)\b/;

/** `next_event_name` is the label of `next_event_date`. */
function withSiblingNames(entries: Entry[]): Entry[] {
  const stemOfKey = ({ fact }: Entry): string =>
    splitKey(fact.key)
      .toLowerCase()
      .replace(/ (name|date|title)$/, "");
  const names = new Map(
    entries
      .filter(({ key, entry }) => key.words.at(-1) === "name" && typeof entry.value === "string")
      .map((each) => [stemOfKey(each), each.entry.value as string]),
  );
  return entries.map((each) => {
    const name = each.key.words.at(-1) === "date" ? names.get(stemOfKey(each)) : undefined;
    return name ? { ...each, entry: { ...each.entry, aliases: [...(each.entry.aliases ?? []), name] } } : each;
  });
}

function indexNames(file: TruthFile, entries: Entry[], rules: ReadingRules): NameIndex {
  const names = new NameIndex(entries, rules);
  const factOf = (key: string, name: string): Fact => ({
    key,
    name,
    internal: false,
    exact: true,
    maxAgeDays: null,
    dynamic: false,
  });
  for (const { speaker } of file.quotes) names.add({ text: speaker.split(",")[0], fact: QUOTES, kind: "person" });
  for (const [key, values] of Object.entries(file.anti_facts)) {
    const words = readKey(key, rules);
    const phrases = values.filter(
      (value): value is string => typeof value === "string" && !readValue(value, words, rules).length,
    );
    for (const phrase of phrases) names.ban(phrase, factOf(key, plainName(key)), "anti-fact");
  }
  return names;
}

function learn(file: TruthFile, today: number): Knowledge {
  const rules = readingRules(file.settings, today);
  const read = (facts: TruthFile["static"], dynamic: boolean): Entry[] =>
    Object.entries(facts).map(([key, entry]) => readEntry(key, entry, dynamic, rules));
  const entries = withSiblingNames(
    [...read(file.static, false), ...read(file.dynamic, true)].sort((a, b) => (a.fact.key < b.fact.key ? -1 : 1)),
  );
  const isPartial = (metric: Metric): boolean =>
    metric.points[0]?.listed === true && PARTIAL_LIST.test(splitKey(metric.fact.key).toLowerCase());
  const measurable = entries.filter(
    ({ key }) => !key.offLimits && !key.words.includes("anonymized") && !key.words.includes("anonymised"),
  );
  const metrics = joinPeriods(
    measurable.flatMap((entry) => metricsOf(entry, rules)).filter((metric) => !isPartial(metric)),
  );

  const hasLinks = metrics.some(({ isGoal }) => isGoal) || Object.keys(file.anti_facts).length > 0;
  const unlinked = new MetricIndex(metrics);
  const alone = Object.keys(file.anti_facts)
    .sort()
    .flatMap((key) => linkAntiFact(key, file.anti_facts[key], unlinked, rules));
  linkTargets(metrics, unlinked);

  const byKey = new Map<string, Metric[]>();
  for (const metric of metrics) {
    const keys = new Set([metric.fact.key, ...(metric.isGoal ? [] : metric.points.map(({ fact }) => fact.key))]);
    for (const key of keys) byKey.set(key, [...(byKey.get(key) ?? []), metric]);
  }
  return {
    settings: file.settings,
    rules: {
      ...rules,
      numberedNouns: numberedNouns(entries.map(({ key }) => key)),
      weighsInPounds: rules.currency !== "GBP" && metrics.some(({ points }) => points[0]?.amount?.unit === UNITS.lb),
    },
    entries,
    byKey,
    metrics: hasLinks ? new MetricIndex([...metrics, ...alone]) : unlinked,
    names: indexNames(file, entries, rules),
    quotes: new QuoteIndex(file.quotes),
  };
}

/** Build it once for a ground truth, and check many drafts against it. */
export class TruthIndex {
  private latest: Knowledge | null = null;

  constructor(readonly file: TruthFile) {}

  on(today: number): Knowledge {
    if (this.latest?.rules.today !== today) this.latest = learn(this.file, today);
    return this.latest;
  }
}

export function indexTruth(file: TruthFile): TruthIndex {
  return new TruthIndex(file);
}
