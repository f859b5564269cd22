import { and, eq, isNotNull, isNull, or, type SQL, sql, type SQLWrapper } from "drizzle-orm";
import { drafts } from "@/db/schema/drafts";
import { pendingRechecks, wrongDrafts } from "@/db/schema/impact";
import { approvals } from "@/db/schema/reviews";
import { draftVersionFacts } from "@/db/schema/versions";
import type { Actor, Database, Transaction } from "../core";
import { listed } from "../core/many-rows";

/** Give `revalued` only when nothing changed but the values of those facts: any other change can reach any draft. */
export type Reach = "everything" | { revalued: readonly string[] };

/** Queues the approved and published drafts within reach, newest first. One that already waits passes to this change. */
export async function queueRechecks({ db, actor }: Transaction, changeId: string, reach: Reach): Promise<void> {
  await db.run(sql`
    insert into ${pendingRechecks} (draft_id, change_id, actor)
    select ${drafts.id}, ${changeId}, ${JSON.stringify(actor)} from ${drafts}
    where ${isWatched(db, reach)} order by ${drafts.updatedAt} desc
    on conflict (draft_id) do update set change_id = excluded.change_id, actor = excluded.actor`);
}

function isWatched(db: Database, reach: Reach): SQL | undefined {
  const reached = (versionId: SQLWrapper): SQL =>
    reach === "everything"
      ? isNotNull(versionId)
      : sql`${versionId} in (select ${draftVersionFacts.versionId} from ${draftVersionFacts}
          where ${draftVersionFacts.factKey} in ${listed(reach.revalued)})`;
  const approved = db
    .select({ id: approvals.draftId })
    .from(approvals)
    .where(and(isNull(approvals.voidedAt), reached(approvals.versionId)));
  const wrong = db.select({ id: wrongDrafts.draftId }).from(wrongDrafts);
  return and(
    eq(drafts.archived, false),
    or(reached(drafts.publishedVersionId), sql`${drafts.id} in ${approved}`, sql`${drafts.id} in ${wrong}`),
  );
}

function ofChange(changeId: string | undefined): SQL | undefined {
  return changeId ? eq(pendingRechecks.changeId, changeId) : undefined;
}

/** Takes the first that waits, of one change or of any. A rollback puts it back. */
export async function takeRecheck(
  db: Database,
  changeId?: string,
): Promise<{ draftId: string; changeId: string; actor: Actor } | undefined> {
  const [next] = await db
    .select()
    .from(pendingRechecks)
    .where(ofChange(changeId))
    .orderBy(pendingRechecks.seq)
    .limit(1);
  if (!next) return undefined;
  await db.delete(pendingRechecks).where(eq(pendingRechecks.seq, next.seq));
  return { ...next, actor: next.actor as Actor };
}

export async function countRechecks(db: Database, changeId?: string): Promise<number> {
  return db.$count(pendingRechecks, ofChange(changeId));
}
