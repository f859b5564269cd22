import { eq } from "drizzle-orm";
import { z } from "zod";
import { auditLog } from "@/db/schema/audit";
import { defineVerb, NotFoundError } from "../core";
import type { AuditRow } from "../core/audit-chain";

export interface AuditEntry extends Omit<AuditRow, "detail"> {
  detail: unknown;
}

export const getAuditEntry = defineVerb({
  permission: "audit.read",
  input: z.object({ seq: z.int() }),
  async run({ db }, { seq }): Promise<AuditEntry> {
    const [row] = await db.select().from(auditLog).where(eq(auditLog.seq, seq));
    if (!row) throw new NotFoundError(`Entry ${seq} is not in the log.`);
    return { ...row, detail: readDetail(row.detail) };
  },
});

/** A row that was tampered with may no longer hold JSON, and must still be shown. */
export function readDetail(stored: string): unknown {
  try {
    return JSON.parse(stored);
  } catch {
    return stored;
  }
}
