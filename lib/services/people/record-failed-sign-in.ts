import { and, eq, gt } from "drizzle-orm";
import { auditLog } from "@/db/schema/audit";
import { users } from "@/db/schema/people";
import { type Actor, transact, type VisitorContext } from "../core";

const ACTION = "person.sign_in_failed";
const QUIET_MS = 60 * 60_000;

/** Only a name for the log: no verb is ever called with it. */
const STRANGER: Actor = { id: "unknown", name: "Unknown", role: "author", via: "session" };

/**
 * The log can never be trimmed, and anyone can fail to sign in. So this leaves at most one entry an hour for each
 * account, and none for an email that has no account, which may also be a password typed in the wrong box.
 */
export async function recordFailedSignIn(
  visitor: VisitorContext,
  attempt: { email: string; address: string },
): Promise<void> {
  const [person] = await visitor.db.select().from(users).where(eq(users.email, attempt.email));
  if (!person) return;
  const since = new Date(visitor.now().getTime() - QUIET_MS).toISOString();
  await transact({ ...visitor, actor: STRANGER }, async (tx) => {
    const { subjectType, subjectId, action, at } = auditLog;
    const recent = and(eq(subjectType, "person"), eq(subjectId, person.id), eq(action, ACTION), gt(at, since));
    if ((await tx.db.$count(auditLog, recent)) > 0) return;
    await tx.audit({
      action: ACTION,
      subject: { type: "person", id: person.id },
      summary: `Failed to sign in as ${person.name}`,
      detail: {
        Address: attempt.address.slice(0, 64),
        Note: "Further failures on this account are not logged for an hour.",
      },
    });
  });
}
