import { auditLog } from "@/db/schema/audit";
import { defineVerb, foundInIndex, readPage, rowsInReach, type Page } from "../core";
import type { AuditRow } from "../core/audit-chain";
import { auditCondition, auditQuery } from "./audit-query";

export type AuditLine = Pick<AuditRow, "seq" | "at" | "actorName" | "via" | "action" | "summary">;

export const listAudit = defineVerb({
  permission: "audit.read",
  input: auditQuery,
  run({ db }, query): Promise<Page<AuditLine>> {
    const { seq, at, actorName, via, action, summary } = auditLog;
    const { q, sort, dir, about, actor, from, to } = query;
    const searchAlone = sort === "seq" && !(about || actor || from || to);
    const condition = searchAlone
      ? foundInIndex(q, "audit_search", seq, { dir, count: rowsInReach(query) })
      : auditCondition(query);
    return readPage(db, query, {
      select: () => db.select({ seq, at, actorName, via, action, summary }).from(auditLog).where(condition),
      // Within a range of days, ordering by time lets one index both find and sort the rows.
      orders: { seq: from || to ? [at, seq] : [seq], actor: [actorName, seq], action: [action, seq] },
    });
  },
});
