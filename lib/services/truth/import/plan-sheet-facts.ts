import { isDeepStrictEqual } from "node:util";
import type { FactEntry } from "@/lib/engine";
import type { KnownForm, SheetFact, SheetRequest } from "@/lib/files/spreadsheet/facts/read-facts";
import { isFigure, latestValue, withNewValue, withSnapshots } from "../fact-entry";
import { factFinder } from "../fact-finder";
import { factOf, type Truth } from "../load-truth";
import { keyFromName } from "../naming";
import type { FactContent } from "../store/item";
import type { ImportPlan } from "./import-plan";

/** Ties a spreadsheet's names to the facts that are there, and gives any other name a key of its own. */
export function identifierFor(truth: Truth): SheetRequest["identify"] {
  const find = factFinder(truth);
  const known = new Map<string, { key: string; form?: KnownForm }>();
  return (name) => {
    let identity = known.get(name);
    if (!identity) {
      const key = find(name) ?? keyFromName(name);
      known.set(name, (identity = { key, form: formOf(factOf(truth, key)?.entry ?? {}) }));
    }
    return identity;
  };
}

function formOf(entry: FactEntry): KnownForm | undefined {
  const value = latestValue(entry);
  if (Array.isArray(value)) return "list";
  if (typeof value === "number") return "number";
  if (typeof value !== "string" || /^(?:\[|PULLED)/.test(value)) return undefined;
  if (/^-?[\d.]+ ?%$/.test(value)) return "percentage";
  return isFigure(value) ? "number" : "text";
}

/** A spreadsheet adds and corrects. It never removes a fact or a snapshot. */
export function planSheetFacts(truth: Truth, facts: SheetFact[], today: string): ImportPlan {
  return {
    changes: facts.map((fact) => ({
      kind: "fact",
      key: fact.key,
      content: contentOf(fact, factOf(truth, fact.key), today),
    })),
  };
}

function contentOf(
  { name, value, snapshots, details }: SheetFact,
  known: FactContent | undefined,
  today: string,
): FactContent {
  const { section = known?.section ?? (snapshots.length > 0 ? "dynamic" : "static"), ...fields } = details;
  const isKey = /^[a-z\d]+$|_/.test(name);
  let entry: FactEntry = known?.entry ?? (isKey ? {} : { label: name });

  const [only] = snapshots;
  if (section === "static" && snapshots.length === 1 && only.as_of && !entry.history) entry = { ...entry, ...only };
  else if (snapshots.length > 0) entry = withSnapshots(entry, snapshots);
  // A sheet with no dates does not say that an unchanged value is fresh.
  if (value !== undefined && !isDeepStrictEqual(value, latestValue(entry)))
    entry =
      known || snapshots.length > 0
        ? withNewValue({ kind: "fact", section, entry }, value, today)
        : { ...entry, value };

  // "No" under a flag that was never set is no change.
  const stated = Object.entries(fields).filter(([field, given]) => given !== false || entry[field as keyof FactEntry]);
  return { kind: "fact", section, entry: { ...entry, ...Object.fromEntries(stated) } };
}
