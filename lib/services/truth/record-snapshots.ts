import { z } from "zod";
import { InputError, type Snapshot } from "@/lib/engine";
import { defineVerb } from "../core";
import { validEntry, withSnapshots } from "./fact-entry";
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
    as_of: z.string().optional(),
    period: z.string().optional(),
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
  const { section, entry } = factOf(truth, key) ?? { section: "dynamic", entry: {} };
  const name = factName(key, entry);
  if (section === "static") throw new InputError(`“${name}” is a static fact, which changes only by an admin's edit.`);
  try {
    const { history = [] } = validEntry({ history: given }, truth.file.settings);
    return { kind: "fact", key, content: { kind: "fact", section, entry: withSnapshots(entry, history) } };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}
