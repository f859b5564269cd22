import type { DateClaim } from "../extract/claim";
import type { Metric, Point } from "../facts/metric";
import type { Knowledge } from "../facts/truth-index";
import { contains, dayNumber, oneDay, partsOf, type Period } from "../values/calendar";
import type { Time } from "../values/time";
import { WEIGHT } from "../extract/subject";
import { wordBeforeTime } from "../extract/timing";
import { likeness, SYNONYM } from "../words/likeness";
import { termOf, termTest } from "../words/terms";
import { fitOf, type Fit } from "./fit";

export interface DateBinding {
  metric: Metric;
  point: Point | null;
  /** The date on file; null for a fact with no value yet. */
  date: Period | null;
  agrees: boolean;
  fit: Fit;
}

/** A year before this is no mere frame: it needs a fact. */
export const FIRST_SAFE_DAY = dayNumber(1995, 1, 1);

const isOneOff = termTest([
  "funding",
  "round",
  "raise",
  "seed",
  "seriesa",
  "seriesb",
  "seriesc",
  "grant",
  "award",
  "acquisition",
  "loan",
]);
const isDealVerb = termTest(["close", "complete", "announce", "award"]);
const isDateWord = termTest(["date", "deadline", "launch", "opening", "founding", "event", "release"]);

/** On a one-off fact, such as a funding round, `as_of` dates the event. */
export function eventPoint({ points, terms }: Metric): Point | null {
  const [point] = points;
  const isEvent =
    points.length === 1 &&
    point.amount &&
    point.asOf !== null &&
    !point.toDate &&
    point.fact.maxAgeDays === null &&
    terms.some(isOneOff);
  return isEvent && !terms.some(({ id }) => id === "total" || id === "ever") ? point : null;
}

/** A coarser date is fine, and one with no year needs only its day and month. */
export function agreesWith(time: Time, date: Period, today: number): boolean {
  // A run of days is right if the day on file falls in it.
  if (
    time.extraDays &&
    time.periods.some(
      ({ first }) => date.grain === "day" && first <= date.first && date.first <= first + time.extraDays!,
    )
  )
    return true;
  if (time.kind === "ago") {
    const [then] = time.periods;
    const slack = Math.max(1, (today - then.first) * 0.2, time.months && time.months % 12 === 0 ? 183 : 0);
    return date.grain === "year"
      ? partsOf(then.first).year === partsOf(date.first).year
      : then.first >= date.first - Math.min(slack, 364) && then.first <= date.last + Math.min(slack, 364);
  }
  if (!time.yearless) return time.periods.some((period) => contains(period, date));
  const [said, known] = [partsOf(time.periods[0].first), partsOf(date.first)];
  const { grain } = time.periods[0];
  if (grain === "day" || grain === "month")
    return (
      date.grain !== "year" &&
      said.month === known.month &&
      (grain === "month" || (date.grain === "day" && said.day === known.day))
    );
  return time.periods.some((period) => contains(period, date));
}

export function dateBindingsTo(
  { time, subject }: DateClaim,
  metric: Metric,
  { metrics, rules }: Knowledge,
): DateBinding[] {
  const event = eventPoint(metric);
  const dated = event
    ? [event]
    : [...metric.points, ...metric.targets].filter(({ date, superseded }) => date && !superseded);
  const isEmpty = !metric.points.length && !metric.targets.length && metric.terms.some(isDateWord);
  if (!dated.length && !isEmpty) return [];
  const fit = fitOf(subject, metric, metrics);
  if (isEmpty) return [{ metric, point: null, date: null, agrees: false, fit }];
  return dated.map((point) => {
    const date = point.date ?? oneDay(point.asOf!);
    return { metric, point, date, agrees: agreesWith(time, date, rules.today), fit };
  });
}

/** A date that only frames a sentence must be named outright before a fact may contradict it. */
function mayContradict(
  { time, frames, subject, adjacent, sentence }: DateClaim,
  { fit, date }: DateBinding,
  today: number,
): boolean {
  const [said] = time.periods;
  const namedHere = subject.words.some(
    ({ outside, weight, term }, i) =>
      fit.likenesses[i] >= SYNONYM &&
      !outside &&
      weight >= WEIGHT.leadIn &&
      (!frames || adjacent.includes(term) || adjacent.some(isDealVerb)),
  );
  if (!fit.firm || fit.score < 0.45 || ((said.grain !== "day" || time.kind === "ago") && !namedHere)) return false;
  // A date on file as a bare year cannot contradict a month or a day in that year.
  if (date && said.grain !== date.grain && (contains(date, said) || (time.yearless && date.grain === "year")))
    return false;
  // "Since June 30" lies behind us, and "by 2029" is a deadline: neither is the day of an event to come.
  const lead = wordBeforeTime(sentence.tokens, time);
  if (lead === "by" && date && date.last < today && said.first > today) return false;
  const isLongPast = !time.yearless && said.last < today - 366;
  if (date && date.first > today && (lead === "since" || isLongPast || (lead === "by" && fit.coverage < 0.88)))
    return false;
  const otherSide = date !== null && !time.yearless && date.first > today !== said.first > today && said.last < today;
  return frames || otherSide || said.grain !== "day" ? fit.coverage >= 0.6 && !(otherSide && fit.unsaid) : true;
}

/** "Since 1974" may be the founding year, and cannot be before it. */
function sinceFounding(claim: DateClaim, knowledge: Knowledge): DateBinding | null {
  const founding = termOf("founding");
  const isEarlyYear = claim.time.periods[0].grain === "year" && claim.time.periods[0].last < FIRST_SAFE_DAY;
  const founded =
    claim.since || isEarlyYear
      ? [...knowledge.metrics.near([founding])].filter(({ phrasings: [key] }) =>
          key?.every((term) => term.minor || likeness(term, founding) >= SYNONYM),
        )
      : [];
  return (
    founded
      .flatMap((metric) => dateBindingsTo(claim, metric, knowledge))
      .find(
        ({ date, agrees }) =>
          agrees || claim.sinceStart || (claim.since && date && claim.time.periods[0].last < date.first),
      ) ?? null
  );
}

/** Chooses the dated fact that a date is about. */
export function bindDate(claim: DateClaim, knowledge: Knowledge): DateBinding | null {
  const { time, subject } = claim;
  if (time.kind !== "named" && time.kind !== "ago") return null;
  const candidates = knowledge.metrics.near((subject.narrow?.() ?? subject).words.map(({ term }) => term));
  for (const period of time.periods)
    for (const metric of knowledge.metrics.holding(period.first)) candidates.add(metric);
  const bindings = [...candidates].flatMap((metric) => dateBindingsTo(claim, metric, knowledge));
  const rank = ({ fit }: DateBinding): number => fit.score + 0.35 * fit.coverage;
  bindings.sort((a, b) => rank(b) - rank(a) || (a.metric.id < b.metric.id ? -1 : 1));
  const rival = bindings.find((binding) => !binding.agrees && mayContradict(claim, binding, knowledge.rules.today));
  const needed = time.periods[0].grain === "day" && time.kind === "named" ? 0 : 0.2;
  const agreeing = bindings.find(
    ({ agrees, fit }) =>
      agrees &&
      fit.support >= needed &&
      (!rival || rival.fit.score - fit.score <= (needed === 0 && fit.support >= 0.5 ? 0.7 : 0.28)),
  );
  return agreeing ?? rival ?? sinceFounding(claim, knowledge);
}
