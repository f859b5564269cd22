import { appendAudit, type AuditEvent } from "./audit-chain";
import type { Context } from "./context";

/** A context whose `db` is an open transaction. Another verb called with it joins that transaction. */
export interface Transaction extends Context {
  audit: (event: AuditEvent) => Promise<void>;
}

/**
 * Commits a change together with its audit rows, or neither. Every other writer waits meanwhile, so model calls and
 * other slow work come before it.
 */
export function transact<Result>(context: Context, change: (tx: Transaction) => Promise<Result>): Promise<Result> {
  return context.db.transaction(async (db) => {
    const inside = { db, actor: context.actor, now: context.now };
    // Each row needs the hash of the one before, so rows that are asked for together are written in turn.
    let written = Promise.resolve();
    const result = await change({
      ...inside,
      audit: (event) => (written = written.then(() => appendAudit(inside, event))),
    });
    await written;
    return result;
  });
}
