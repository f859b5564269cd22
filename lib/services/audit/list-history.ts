import { and, desc, eq } from "drizzle-orm";
import { z } from "zod";
import { auditLog } from "@/db/schema/audit";
import { defineVerb } from "../core";

const LONGEST_HISTORY = 200;

/** What has happened to one draft, fact or run, newest first. */
export const listHistory = defineVerb({
  permission: "audit.read",
  input: z.object({ type: z.string(), id: z.string() }),
  run: async ({ db }, { type, id }) => {
    const { seq, at, actorName, action, summary } = auditLog;
    return db
      .select({ seq, at, actorName, action, summary })
      .from(auditLog)
      .where(and(eq(auditLog.subjectType, type), eq(auditLog.subjectId, id)))
      .orderBy(desc(seq))
      .limit(LONGEST_HISTORY);
  },
});
