import { z } from "zod";
import { ConflictError, NotFoundError, today, type AuditEvent, type Context } from "../core";
import { type ChangeTransaction, type Impact, withImpact } from "../impact/with-impact";
import { loadTruth, type Truth } from "./load-truth";
import { reachOf } from "./reach";
import { slotOf, type Change, type Content, type Item, type ItemId } from "./store/item";
import { planChanges, writeChanges, type PlannedChange } from "./store/write-changes";

export const reasonInput = z.string().trim().max(500, "Keep the reason under 500 characters.").default("");

export interface Saved extends Impact {
  /** The items that differ from before. Saving what is already there makes no version. */
  changed: ItemId[];
}

const PAST = { added: "created", changed: "edited", removed: "deleted" } as const;

interface Occasion {
  reason: string;
  did?: "restored" | "recorded";
}

/** Sees the ground truth as it is under the write lock, so what it tests still holds when its changes are written. */
type Decide = (truth: Truth) => Change[];

/** Versions and audits a change in one transaction, and re-checks the drafts that it reaches. */
export function saveChanges(context: Context, occasion: Occasion, decide: Decide): Promise<Saved> {
  return withImpact(context, (tx) => saveChangesIn(tx, occasion, decide));
}

export async function saveChangesIn(
  tx: ChangeTransaction,
  { reason, did }: Occasion,
  decide: Decide,
): Promise<Pick<Saved, "changed">> {
  const truth = await loadTruth(tx);
  const planned = planChanges(truth, decide(truth));
  if (planned.length === 0) return { changed: [] };
  await writeChanges(tx, truth, planned, reason);
  for (const change of planned) await tx.audit(eventOf(change, reason, did ?? PAST[change.effect]));
  await tx.recheck(reachOf(planned, truth, today(tx)));
  return { changed: planned.map(({ kind, key }) => ({ kind, key })) };
}

/** Reviewers read the audit log, so an internal value stays in the fact's versions. */
function eventOf(
  { kind, key, name, summary, internal, version }: PlannedChange,
  reason: string,
  did: string,
): AuditEvent {
  const opening = did === "recorded" ? "Recorded a value of" : did[0].toUpperCase() + did.slice(1);
  return {
    action: `${kind}.${did}`,
    subject: { type: kind, id: key },
    summary: `${opening} “${name}”`,
    detail: { change: internal ? "Internal: see the fact's versions" : summary, version, ...(reason && { reason }) },
  };
}

/** Refuses to write over a version that the editor has not seen. */
export function assertUnchanged(truth: Truth, id: ItemId, seenVersion: number): Item {
  const item = truth.items.get(slotOf(id));
  if (!item) throw new NotFoundError("That is not in the ground truth.");
  if (item.version === seenVersion) return item;
  const did = item.content ? "changed" : "deleted";
  throw new ConflictError(`${item.updatedBy} ${did} this while you were editing it, so your change was not saved.`);
}

export function contentAt(truth: Truth, id: ItemId, seenVersion: number): Content {
  const { content } = assertUnchanged(truth, id, seenVersion);
  if (!content) throw new NotFoundError("That has been deleted. Restore it from the list of changes.");
  return content;
}
