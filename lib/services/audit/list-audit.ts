import { auditLog } from "@/db/schema/audit";
import { defineVerb, readPage, type Page } from "../core";
import type { AuditRow } from "../core/audit-chain";
import { auditCondition, auditQuery } from "./audit-query";

export type AuditLine = Pick<AuditRow, "seq" | "at" | "actorName" | "via" | "action" | "summary">;

export const listAudit = defineVerb({
  permission: "audit.read",
  input: auditQuery,
  run({ db }, query): Promise<Page<AuditLine>> {
    const { seq, at, actorName, via, action, summary } = auditLog;
    return readPage(db, query, {
      select: () => db.select({ seq, at, actorName, via, action, summary }).from(auditLog).where(auditCondition(query)),
      // Within a range of days, ordering by time lets one index both find and sort the rows.
      orders: { seq: query.from || query.to ? [at, seq] : [seq], actor: [actorName, seq], action: [action, seq] },
    });
  },
});
