import { sql } from "drizzle-orm";
import type { Database } from "@/db/client";

const LAST_ENTRY = sql`select hash from audit_log order by seq desc limit 1`;

/**
 * Keeps what `load` gives until anything changes, in this process or another. Every change is committed with an audit
 * row, so one small query stands in for all those of `load`.
 */
export function untilNextChange<Value>(
  load: (db: Database) => Value | Promise<Value>,
): (db: Database) => Promise<Value> {
  const kept = new WeakMap<Database, { lastHash: unknown; value: Value }>();
  return async (db) => {
    const lastHash = (await db.run(LAST_ENTRY)).rows[0]?.hash;
    const known = kept.get(db);
    if (known && known.lastHash === lastHash) return known.value;
    const value = await load(db);
    kept.set(db, { lastHash, value });
    return value;
  };
}
