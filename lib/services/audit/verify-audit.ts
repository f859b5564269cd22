import { setImmediate as nextTurn } from "node:timers/promises";
import { and, asc, gt, lte } from "drizzle-orm";
import { z } from "zod";
import { auditLog } from "@/db/schema/audit";
import { defineVerb } from "../core";
import { chainHead, GENESIS_HASH, hashRow } from "../core/audit-chain";

const BATCH = 1000;

export type Verification =
  { intact: true; entries: number; lastHash: string } | { intact: false; seq: number; problem: string };

/** Recomputes the whole chain, and names the first entry that is not as it was written. */
export const verifyAudit = defineVerb({
  permission: "audit.read",
  input: z.void(),
  async run({ db }): Promise<Verification> {
    const head = await chainHead(db);
    let previous = { seq: 0, hash: GENESIS_HASH };
    for (;;) {
      // The first batch has no lower bound, so that a row slipped in before entry 1 is seen.
      const after = previous.seq > 0 ? gt(auditLog.seq, previous.seq) : undefined;
      const rows = await db
        .select()
        .from(auditLog)
        .where(and(after, lte(auditLog.seq, head.seq)))
        .orderBy(asc(auditLog.seq))
        .limit(BATCH);
      if (rows.length === 0) break;
      for (const row of rows) {
        if (row.seq > previous.seq + 1) return broken(previous.seq + 1, "is missing");
        if (row.seq < 1 || hashRow(row) !== row.hash) return broken(row.seq, "was altered after it was written");
        if (row.previousHash !== previous.hash) return broken(previous.seq || 1, "was rewritten with a new hash");
        previous = row;
      }
      await nextTurn();
    }
    if (previous.seq < head.seq) return broken(previous.seq + 1, "is missing: the end of the log was cut off");
    return { intact: true, entries: previous.seq, lastHash: previous.hash };
  },
});

function broken(seq: number, what: string): Verification {
  return { intact: false, seq, problem: `Entry ${seq} ${what}.` };
}
