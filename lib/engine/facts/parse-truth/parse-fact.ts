import type { FactEntry, FactValue, Snapshot } from "../truth-file";
import {
  isObject,
  readFlag,
  readList,
  readObject,
  readText,
  readWholeNumber,
  refuseUnknown,
  type Shape,
} from "./fields";
import { readDay, readMonth, type DateOrder } from "./read-day";
import { shown, TruthError, type Place } from "./truth-error";

const FACT: Shape = {
  noun: "field",
  names: ["value", "label", "aliases", "as_of", "history", "max_age_days", "target", "internal", "source", "exact"],
  meant: new Map(
    Object.entries({
      date: "as_of",
      name: "label",
      goal: "target",
      private: "internal",
      secret: "internal",
      confidential: "internal",
      snapshots: "history",
      period: "history",
    }),
  ),
};

const SNAPSHOT: Shape = {
  noun: "field",
  names: ["value", "as_of", "period"],
  harmless: /^(?:source|label)$/,
  meant: new Map(Object.entries({ date: "as_of", month: "period", quarter: "period", year: "period" })),
};

/** A fact, bare or in its object form, as an object whose fields always come in the same order. */
export function parseFact(fact: unknown, place: Place, order: DateOrder): FactEntry {
  if (!isObject(fact)) return { value: readValue(fact, place) };
  refuseUnknown(fact, FACT, place);

  const entry: FactEntry = {};
  const at = (field: string): Place => [...place, field];
  const history = readList(fact.history, at("history"), (item, where) => readSnapshot(item, where, order));
  const aliases = readList(fact.aliases, at("aliases"), readText).filter((alias) => alias.trim());
  if (fact.value != null || history.length === 0) entry.value = readValue(fact.value, at("value"));
  if (isGiven(fact.label)) entry.label = readText(fact.label, at("label"));
  if (aliases.length > 0) entry.aliases = aliases;
  if (isGiven(fact.as_of)) entry.as_of = readAsOf(fact.as_of, at("as_of"), order);
  if (history.length > 0) entry.history = history;
  if (isGiven(fact.max_age_days)) entry.max_age_days = readWholeNumber(fact.max_age_days, at("max_age_days"), 0);
  if (fact.target != null) entry.target = readFlag(fact.target, at("target"));
  if (fact.internal != null) entry.internal = readFlag(fact.internal, at("internal"));
  if (isGiven(fact.source)) entry.source = readText(fact.source, at("source"));
  if (fact.exact != null) entry.exact = readFlag(fact.exact, at("exact"));
  return entry;
}

function isGiven(field: unknown): boolean {
  return field != null && field !== "";
}

function readSnapshot(item: unknown, place: Place, order: DateOrder): Snapshot {
  const fields = readObject(item, place, 'a snapshot such as {"as_of": "2026-11-30", "value": 37}');
  refuseUnknown(fields, SNAPSHOT, place);
  if (fields.value === undefined) throw new TruthError(place, 'a snapshot needs a "value".');
  if (!isGiven(fields.as_of) && !isGiven(fields.period)) {
    throw new TruthError(place, 'a snapshot needs a day ("as_of") or a "period", such as "Q3 2026".');
  }
  return {
    ...(isGiven(fields.as_of) && { as_of: readAsOf(fields.as_of, [...place, "as_of"], order) }),
    ...(isGiven(fields.period) && { period: readPeriod(fields.period, [...place, "period"]) }),
    value: readValue(fields.value, [...place, "value"]),
  };
}

function readPeriod(value: unknown, place: Place): string {
  const period = readText(value, place).trim();
  if (/\d\d/.test(period)) return period;
  throw new TruthError(
    place,
    `${shown(period)} has no year. Write a period such as "Q3 2026", "March 2026" or "2025".`,
  );
}

function readAsOf(value: unknown, place: Place, order: DateOrder): string {
  const text =
    typeof value === "string" || typeof value === "number" || value instanceof Date
      ? String(readScalar(value, place))
      : "";
  // A month counts from its first day, so that a value is never taken for fresher than it is.
  const day = readDay(text, order) ?? readMonth(text);
  if (day) return day;
  throw new TruthError(place, `${shown(value)} is not a date on the calendar. Write it as YYYY-MM-DD.`);
}

function readValue(value: unknown, place: Place): FactValue {
  if (value == null) return null;
  if (typeof value === "boolean") return value;
  return Array.isArray(value) ? readList(value, place, readScalar) : readScalar(value, place);
}

/** Text or a number. A YAML library may hand over a date as a Date. */
export function readScalar(value: unknown, place: Place): string | number {
  if (typeof value === "string" || (typeof value === "number" && Number.isFinite(value))) return value;
  if (value instanceof Date && !Number.isNaN(value.getTime())) return value.toISOString().slice(0, 10);
  throw new TruthError(place, `expected text or a number, but found ${shown(value)}.`);
}
