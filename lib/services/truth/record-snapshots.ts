import { z } from "zod";
import { InputError, type Snapshot } from "@/lib/engine";
import { readUnambiguousDay } from "@/lib/engine/facts/parse-truth";
import { isComment } from "@/lib/engine/facts/parse-truth/fields";
import { readMoment } from "@/lib/files/spreadsheet/facts/moments";
import { defineVerb } from "../core";
import { withSnapshots } from "./fact-entry";
import { factOf, type Truth } from "./load-truth";
import { factName } from "./naming";
import { reasonInput, saveChanges } from "./save-changes";
import type { Change } from "./store/item";

const MAX_SNAPSHOTS = 1000;

export const snapshotInput = z
  .object({
    key: z.string().trim().min(1).max(200),
    value: z.union([z.number(), z.string().trim().min(1).max(2000)], {
      error: 'expected a number, or text such as "$3.2M"',
    }),
    as_of: z.string().max(60).optional(),
    period: z.string().max(60).optional(),
  })
  .refine(({ as_of, period }) => as_of || period, {
    path: ["as_of"],
    error: "give the day as YYYY-MM-DD, or a period",
  });

/**
 * Adds dated values to dynamic facts, all or none, and makes a fact for a key that is new. It is safe to repeat: a
 * value that is already there changes nothing, and another value for the same day corrects it.
 */
export const recordSnapshots = defineVerb({
  permission: "metrics.write",
  input: z.object({
    snapshots: z.array(snapshotInput).max(MAX_SNAPSHOTS, "Send at most 1,000 snapshots at a time."),
    reason: reasonInput,
  }),
  run: (context, { snapshots, reason }) =>
    saveChanges(context, { reason, did: "recorded" }, (truth) => {
      const byKey = new Map<string, Snapshot[]>();
      for (const { key, ...snapshot } of snapshots) byKey.set(key, [...(byKey.get(key) ?? []), snapshot]);
      return [...byKey].map(([key, given]) => changeFor(truth, key, given));
    }),
});

function changeFor(truth: Truth, key: string, given: Snapshot[]): Change {
  if (isComment(key)) throw new InputError(`“${key}” cannot be a key: the ground-truth file reads it as a comment.`);
  const { section, entry } = factOf(truth, key) ?? { section: "dynamic", entry: {} };
  const name = factName(key, entry);
  if (section === "static") throw new InputError(`“${name}” is a static fact, which changes only by an admin's edit.`);
  const snapshots = given.map((snapshot) => inStandardForm(snapshot, name));
  return { kind: "fact", key, content: { kind: "fact", section, entry: withSnapshots(entry, snapshots) } };
}

/** One spelling for each day and period, so that a repeat is known for one. */
function inStandardForm({ value, as_of, period }: Snapshot, name: string): Snapshot {
  const day = as_of && readUnambiguousDay(as_of);
  const span = period && readMoment(period.trim(), "day-first")?.period;
  if (as_of && !day) throw new InputError(`${name}: “${as_of}” is not a date on the calendar, written as YYYY-MM-DD.`);
  if (period && !span)
    throw new InputError(`${name}: “${period}” is not a period, such as Q3 2026, March 2026 or 2025.`);
  return { ...(day && { as_of: day }), ...(span && { period: span }), value };
}
