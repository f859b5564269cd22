import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import { truthItems, truthVersions } from "@/db/schema/truth";
import { InputError, LimitError, MAX_FACTS } from "@/lib/engine";
import type { Transaction } from "../../core";
import { describeChange, type ChangeDescription } from "../describe-change";
import type { Truth } from "../load-truth";
import { slotOf, type Change, type Content, type ItemKind } from "./item";
import { inBatches } from "../../core/many-rows";
import { withoutHistory, writeHistories } from "./snapshot-rows";

export interface PlannedChange extends Change, ChangeDescription {
  before: Content | null;
  /** The version that it will make. */
  version: number;
}

/** The changes that would make a difference, described. Throws if the result could not be kept. */
export function planChanges(truth: Truth, changes: Change[]): PlannedChange[] {
  const planned = changes.flatMap((change) => {
    const { content: before = null, version = 0 } = truth.items.get(slotOf(change)) ?? {};
    if (isDeepStrictEqual(before, change.content)) return [];
    // SQLite would not give such a key back as it went in.
    if (/[\0\p{Surrogate}]/u.test(change.key))
      throw new InputError(`The key ${JSON.stringify(change.key)} is not text.`);
    return [{ ...change, ...describeChange(change.key, before, change.content), before, version: version + 1 }];
  });
  const count = (effect: string): number =>
    planned.filter((change) => change.kind === "fact" && change.effect === effect).length;
  if (truth.versions.size + count("added") - count("removed") > MAX_FACTS) {
    throw new LimitError("That would take the ground truth over its limit of 10,000 facts.");
  }
  return planned;
}

/** The only writer of the ground truth's tables. `truth` must have been loaded in this transaction. */
export async function writeChanges(
  tx: Transaction,
  truth: Truth,
  planned: PlannedChange[],
  reason: string,
): Promise<void> {
  const { db, actor } = tx;
  const at = tx.now().toISOString();
  const stamp = { changeId: randomUUID(), reason, actorId: actor.id, actorName: actor.name, at };
  const versions = planned.map(({ kind, key, version, content, name, summary, internal }) => ({
    ...{ kind, key, version, name, summary, internal, ...stamp },
    content: withoutHistory(content),
  }));
  const items = versions.map(({ kind, key, version, content }, index) => ({
    ...{ kind, key, version, content },
    ...{ position: truth.items.size + index, updatedAt: at, updatedBy: actor.name },
  }));

  await inBatches(versions, (rows) => db.insert(truthVersions).values(rows));
  await inBatches(items, (rows) =>
    db
      .insert(truthItems)
      .values(rows)
      .onConflictDoUpdate({
        target: [truthItems.kind, truthItems.key],
        set: { content: sql`excluded.content`, version: sql`excluded.version`, updatedAt: at, updatedBy: actor.name },
      }),
  );
  await writeHistories(
    db,
    planned
      .filter(({ kind }) => kind === "fact")
      .map(({ key, version, content }) => ({
        key,
        version,
        history: (content?.kind === "fact" && content.entry.history) || [],
      })),
  );
}

/** Puts items in the given order, so that an imported file is exported as it came. */
export async function writeOrder({ db }: Transaction, order: { kind: ItemKind; key: string }[]): Promise<void> {
  await db.run(sql`
    update truth_items set position = wanted.key
    from json_each(${JSON.stringify(order.map(({ kind, key }) => [kind, key]))}) as wanted
    where truth_items.kind = wanted.value ->> 0 and truth_items.key = wanted.value ->> 1`);
}
