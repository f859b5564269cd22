import { and, eq, gte, lte, type SQL } from "drizzle-orm";
import { z } from "zod";
import { auditLog } from "@/db/schema/audit";
import { foundInIndex, listInput } from "../core";

const text = z.string().min(1);

/** `from` and `to` are days in UTC, and both count. */
export const auditQuery = listInput({
  sorts: ["seq", "actor", "action"],
  filters: { about: text, actor: text, from: z.iso.date(), to: z.iso.date() },
});

export function auditCondition({ q, about, actor, from, to }: z.output<typeof auditQuery>): SQL | undefined {
  return and(
    foundInIndex(q, "audit_search", auditLog.seq),
    about ? eq(auditLog.subjectType, about) : undefined,
    actor ? eq(auditLog.actorId, actor) : undefined,
    from ? gte(auditLog.at, from) : undefined,
    to ? lte(auditLog.at, `${to}T23:59:59.999Z`) : undefined,
  );
}
