import { createHash } from "node:crypto";
import { sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { auditLog } from "@/db/schema/audit";
import type { Context } from "./context";

export type AuditRow = typeof auditLog.$inferSelect;

export interface AuditEvent {
  /** `noun.past_verb`, such as "draft.approved". */
  action: `${string}.${string}`;
  subject: { type: string; id: string };
  /** What happened, in plain words and without the actor: "Approved “Q3 update”". */
  summary: string;
  detail?: object;
}

/** What the first row chains from. */
export const GENESIS_HASH = "0".repeat(64);

/** Stored rows are verified against this for ever: neither the fields nor their order may change. */
export function hashRow(row: Omit<AuditRow, "hash">): string {
  const { seq, at, actorId, actorName, via, action, subjectType, subjectId, summary, detail, previousHash } = row;
  const fields = [seq, at, actorId, actorName, via, action, subjectType, subjectId, summary, detail, previousHash];
  return createHash("sha256").update(JSON.stringify(fields)).digest("hex");
}

/** The highest number ever given to a row, even one that is gone, and the hash of the last row that is left. */
export async function chainHead(db: Database): Promise<{ seq: number; hash: string }> {
  const { seq, hash } = await db.get<{ seq: number; hash: string | null }>(sql`
    select max(
      coalesce((select seq from sqlite_sequence where name = 'audit_log'), 0),
      coalesce((select max(seq) from audit_log), 0)
    ) as seq, (select hash from audit_log order by seq desc limit 1) as hash`);
  return { seq, hash: hash ?? GENESIS_HASH };
}

/** The context's `db` must be a transaction, and calls on it must not overlap: `transact` sees to both. */
export async function appendAudit({ db, actor, now }: Context, event: AuditEvent): Promise<void> {
  const head = await chainHead(db);
  const row = {
    seq: head.seq + 1,
    at: now().toISOString(),
    actorId: actor.id,
    actorName: storable(actor.name),
    via: actor.via,
    action: event.action,
    subjectType: event.subject.type,
    subjectId: storable(event.subject.id),
    summary: storable(event.summary),
    detail: JSON.stringify(event.detail ?? {}),
    previousHash: head.hash,
  };
  await db.insert(auditLog).values({ ...row, hash: hashRow(row) });
}

/** A NUL or half an emoji would not come back from SQLite as it went in, and the row would look altered. */
function storable(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, "\uFFFD");
}
