import {
  DEFAULT_SETTINGS,
  describeFact,
  InputError,
  parseTruth,
  type FactEntry,
  type FactValue,
  type Settings,
  type Snapshot,
} from "@/lib/engine";
import { TruthError } from "@/lib/engine/facts/parse-truth";
import { readMoment } from "@/lib/files/spreadsheet/facts/moments";
import { ANY_DAY } from "./naming";
import type { FactContent } from "./store/item";

/** Holds a fact from a form or the API to the rules of the file, so that every export can be imported. */
export function validEntry(entry: unknown, { locale }: Settings): FactEntry {
  try {
    return parseTruth({ static: { fact: entry }, settings: { locale } }).static.fact;
  } catch (error) {
    if (!(error instanceof TruthError)) throw error;
    throw new InputError(error.problem.replace(/^./, (first) => first.toUpperCase()));
  }
}

function momentOf({ as_of, period }: Omit<Snapshot, "value">): string {
  return period ? `period ${readMoment(period, "day-first")?.period ?? period}` : `day ${as_of}`;
}

export function isFigure(value: FactValue): boolean {
  if (typeof value !== "string") return typeof value === "number";
  return describeFact("value", { value, as_of: ANY_DAY }, DEFAULT_SETTINGS, ANY_DAY).points.length > 0;
}

/**
 * The entry with these snapshots in it. One for a day or period that already has a value takes its place. The checker
 * reads only figures from a history, so words are refused among figures, and elsewhere become the value itself.
 */
export function withSnapshots(entry: FactEntry, snapshots: Snapshot[]): FactEntry {
  const worded = snapshots.find(({ value }) => !isFigure(value));
  if (!worded) return withFigures(entry, snapshots);
  if (isFigure(latestValue(entry)) || snapshots.some(({ value }) => isFigure(value))) {
    throw new InputError(
      `“${String(worded.value).slice(0, 60)}” cannot be read as a figure, and this fact's other values are figures.`,
    );
  }
  return snapshots.reduce(
    (kept: FactEntry, { value, as_of }) =>
      as_of && as_of < (kept.as_of ?? "") ? kept : { ...kept, value, ...(as_of && { as_of }) },
    entry,
  );
}

function withFigures(entry: FactEntry, snapshots: Snapshot[]): FactEntry {
  const { value, history = [], ...rest } = entry;
  const incoming = new Map(snapshots.map((snapshot) => [momentOf(snapshot), snapshot]));
  const forValue = entry.as_of === undefined ? undefined : incoming.get(momentOf(entry));
  const kept = history.filter((snapshot) => {
    const replacement = incoming.get(momentOf(snapshot));
    return !replacement || JSON.stringify(replacement.value) === JSON.stringify(snapshot.value);
  });
  const known = new Set(kept.map(momentOf));
  const merged = [
    ...kept,
    ...[...incoming]
      .filter(([moment, snapshot]) => !known.has(moment) && snapshot !== forValue)
      .map(([, snapshot]) => snapshot),
  ];
  const current = forValue ? forValue.value : value;
  return {
    ...((current != null || merged.length === 0) && { value: current ?? null }),
    ...rest,
    ...(merged.length > 0 && { history: merged }),
  };
}

/** The value with the latest day; failing that, the undated one, or the last that was recorded. */
export function latestValue({ value, as_of, history = [] }: FactEntry): FactValue {
  const dated = [...history, ...(value == null ? [] : [{ value, as_of }])].filter((snapshot) => snapshot.as_of);
  const latest = dated.toSorted((a, b) => String(a.as_of).localeCompare(String(b.as_of))).at(-1);
  return latest?.value ?? value ?? history.at(-1)?.value ?? null;
}

/** A new value that comes with no date. A dynamic fact gets it as of today, or older snapshots would outrank it. */
export function withNewValue({ section, entry }: FactContent, value: FactValue, today: string): FactEntry {
  return section === "dynamic" ? withSnapshots(entry, [{ as_of: today, value }]) : { ...entry, value };
}
