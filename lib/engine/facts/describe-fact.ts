import { currentPoints } from "../bind/points-in-time";
import type { ReadingRules } from "../values/amount";
import { isoOf } from "../values/calendar";
import { formatAmount, formatNumber, formatPeriod } from "../values/format";
import { readingRules, readToday } from "../values/reading-rules";
import { PRICE_WORDS } from "../vocabulary/measures";
import { RATE_WORDS } from "../vocabulary/units";
import { synonymsOf } from "../words/terms";
import { dayOf, type Point } from "./metric";
import { metricsOf, readEntry } from "./read-fact";
import { hasNoValue } from "./read-value";
import type { FactEntry, Settings } from "./truth-file";

export interface FactDescription {
  /** Plain words: "Annual recurring revenue". */
  name: string;
  /** How the current value was read: "money, USD 3,200,000". */
  reading: string;
  /** The current value as a draft would write it ("$3.2M"), or null with no value yet. */
  display: string | null;
  /** The day or period of the current value. */
  when: string | null;
  /** Words that will bind a claim to it. */
  words: string[];
  ageDays: number | null;
  stale: boolean;
  /** Days from today to a date in the future. */
  daysAway: number | null;
  target: boolean;
  internal: boolean;
  /** A list of banned terms. */
  banned: boolean;
  /** A price or a small count that has no `exact` yet. */
  suggestExact: boolean;
  /** Numeric snapshots, oldest first, for a chart. */
  points: { date: string; when: string; value: number; display: string }[];
}

const LARGEST_SMALL_COUNT = 20;
const MOST_WORDS = 14;

function readingOf({ amount, date, rate, bare }: Point, rules: ReadingRules): string {
  if (!amount) return `date, ${formatPeriod(date!, rules)}`;
  const number = [amount.value, amount.max]
    .flatMap((value) => (value === undefined ? [] : formatNumber(value)))
    .join(" to ");
  const read =
    amount.kind === "money"
      ? `money, ${amount.currency} ${number}`
      : `${amount.kind === "percent" ? "percentage" : amount.unit?.dimension === "rating" ? "rating" : amount.kind}, ${formatAmount(amount)}`;
  return rate && !bare && amount.kind === "money" ? `${read} a ${rate}` : read;
}

function whenOf({ period, asOf, toDate }: Point, rules: ReadingRules): string | null {
  return period && period.grain !== "day" && !(toDate && asOf !== null)
    ? formatPeriod(period, rules)
    : asOf === null
      ? null
      : isoOf(asOf);
}

export function describeFact(key: string, entry: FactEntry, settings: Settings, asOf: string): FactDescription {
  const today = readToday(asOf);
  const rules = readingRules(settings, today);
  const read = readEntry(key, entry, true, rules);
  const value =
    entry.value ?? entry.history?.toSorted((a, b) => (a.as_of ?? "").localeCompare(b.as_of ?? "")).at(-1)?.value;
  const metric = Array.isArray(value) || read.key.offLimits ? undefined : metricsOf(read, rules)[0];
  const points = metric ? [...metric.points, ...metric.targets] : [];
  const point: Point | undefined = currentPoints(points)[0];
  const text = hasNoValue(value)
    ? null
    : Array.isArray(value)
      ? value.join(", ")
      : typeof value === "boolean"
        ? value
          ? "Yes"
          : "No"
        : String(value);
  const isWorded = typeof value === "string" && !point?.period && !point?.date && !/^[\d\s.,]+$/.test(value);
  const ageDays = point && Number.isFinite(dayOf(point)) ? Math.max(0, today - dayOf(point)) : null;
  const isSmallCount = point?.amount?.kind === "count" && point.amount.value <= LARGEST_SMALL_COUNT;
  const ownWords = read.key.words.filter(
    (_, i) =>
      read.key.tokens[i].kind === "word" &&
      read.key.terms.some(({ id }) => read.key.words[i].startsWith(id.slice(0, 3))),
  );
  return {
    name: read.fact.name,
    reading: point
      ? readingOf(point, rules)
      : Array.isArray(value)
        ? `list of ${value.length}`
        : text === null
          ? "no value yet"
          : "text",
    display: point && !isWorded ? point.display : text,
    when: point ? whenOf(point, rules) : (entry.as_of ?? null),
    words: [
      ...new Set([
        ...ownWords,
        ...(entry.aliases ?? []),
        ...read.key.terms
          .filter(({ minor }) => !minor)
          .flatMap(synonymsOf)
          .filter((word) => !RATE_WORDS.has(word)),
      ]),
    ].slice(0, MOST_WORDS),
    ageDays,
    stale: ageDays !== null && entry.max_age_days !== undefined && ageDays > entry.max_age_days,
    daysAway: point?.date?.grain === "day" && point.date.first >= today ? point.date.first - today : null,
    target: read.target,
    internal: read.fact.internal,
    banned: read.key.offLimits,
    suggestExact:
      !entry.exact &&
      !read.target &&
      (isSmallCount || (point?.amount?.kind === "money" && read.key.words.some((word) => PRICE_WORDS.has(word)))),
    points: points
      .filter((each) => each.amount && each.period)
      .map((each) => ({
        date: isoOf(dayOf(each)),
        when: whenOf(each, rules)!,
        value: each.amount!.value,
        display: each.display,
      })),
  };
}
