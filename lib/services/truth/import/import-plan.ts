import type { Settings } from "@/lib/engine";
import { ConflictError, today, type Context } from "../../core";
import { type Impact, withImpact } from "../../impact/with-impact";
import { checkSettings } from "../../settings/check-settings";
import type { ChangeDescription } from "../describe-change";
import { loadTruth, type Truth } from "../load-truth";
import { reachOf } from "../reach";
import type { Change } from "../store/item";
import { planChanges, writeChanges, writeOrder, type PlannedChange } from "../store/write-changes";

/** What a file asks of the ground truth as it is now. */
export interface ImportPlan {
  changes: Change[];
  settings?: Partial<Settings>;
  /** The changes name every item, in the file's order. */
  whole?: boolean;
}

export interface ImportCounts {
  added: number;
  changed: number;
  removed: number;
  unchanged: number;
}

export interface ImportPreview extends ImportCounts {
  /** Given back with the import, it makes sure that what is imported is what was shown. */
  revision: string;
  /** The first of them: removals, then changes, then additions. */
  changes: Omit<ChangeDescription, "internal">[];
}

export type Imported = ImportCounts & Impact;

const CHANGES_SHOWN = 300;

export function previewOf(truth: Truth, plan: ImportPlan): ImportPreview {
  const planned = planChanges(truth, plan.changes);
  const all = [...settingChanges(truth, plan), ...planned];
  const ordered = ["removed", "changed", "added"].flatMap((effect) => all.filter((change) => change.effect === effect));
  return {
    ...countsOf(truth, plan, planned),
    revision: truth.revision,
    changes: ordered.slice(0, CHANGES_SHOWN).map(({ name, effect, summary }) => ({ name, effect, summary })),
  };
}

/** All or nothing, under one audit row. */
export function applyImport(
  context: Context,
  { name, reason, revision }: { name: string; reason: string; revision?: string },
  planFor: (truth: Truth) => ImportPlan,
): Promise<Imported> {
  return withImpact(context, async (tx) => {
    const truth = await loadTruth(tx);
    if (revision !== undefined && revision !== truth.revision) {
      throw new ConflictError(
        "The ground truth changed after this preview, so nothing was imported. Look over the new preview.",
      );
    }
    const plan = planFor(truth);
    const planned = planChanges(truth, plan.changes);
    const counts = countsOf(truth, plan, planned);
    const { added, changed, removed } = counts;
    if (added + changed + removed === 0) return counts;

    await writeChanges(tx, truth, planned, reason || `Imported ${name}`);
    if (plan.whole && planned.length > 0) await writeOrder(tx, plan.changes);
    const settingsChanged = await checkSettings.write(tx, plan.settings ?? {});
    await tx.audit({
      action: "fact.imported",
      subject: { type: "fact", id: name },
      summary: `Imported ${name} into the ground truth`,
      detail: { added, changed, removed, ...(reason && { reason }) },
    });
    await tx.recheck(settingsChanged ? "everything" : reachOf(planned, truth, today(tx)));
    return counts;
  });
}

function countsOf(truth: Truth, plan: ImportPlan, planned: PlannedChange[]): ImportCounts {
  const count = (effect: string): number => planned.filter((change) => change.effect === effect).length;
  return {
    added: count("added"),
    changed: count("changed") + settingChanges(truth, plan).length,
    removed: count("removed"),
    unchanged: plan.changes.length - planned.length,
  };
}

function settingChanges({ file }: Truth, { settings = {} }: ImportPlan): ImportPreview["changes"] {
  return (Object.keys(settings) as (keyof Settings)[])
    .filter((name) => settings[name] !== file.settings[name])
    .map((name) => {
      const spell = (value: unknown): unknown =>
        /^(?:money|approx)_/.test(name) ? `${Number((Number(value) * 100).toFixed(4))}%` : value;
      return {
        name: `${checkSettings.labels[name]} (setting)`,
        effect: "changed",
        summary: `${spell(file.settings[name])} → ${spell(settings[name])}`,
      };
    });
}
