import { asc } from "drizzle-orm";
import { auditLog } from "@/db/schema/audit";
import { users } from "@/db/schema/people";
import { createTestDatabase } from "@/db/testing/test-database";
import type { Context, Role } from "../core";

/** A migrated database on a temp file, with a context for each role and a clock that stands still. */
export async function createWorkspace(startAt = "2026-10-15T09:00:00Z") {
  const { db, url, folder } = await createTestDatabase();
  let time = new Date(startAt);

  async function addPerson(role: Role, name: string): Promise<Context> {
    const id = name.toLowerCase().replace(/\W+/g, "-");
    await db.insert(users).values({ id, name, role, email: `${id}@example.com`, createdAt: time, updatedAt: time });
    return { db, actor: { id, name, role, via: "session" }, now: () => time };
  }

  return {
    db,
    url,
    folder,
    admin: await addPerson("admin", "Ada Admin"),
    reviewer: await addPerson("reviewer", "Rae Reviewer"),
    author: await addPerson("author", "Avi Author"),
    addPerson,
    setTime: (iso: string) => void (time = new Date(iso)),
    auditRows: () => db.select().from(auditLog).orderBy(asc(auditLog.seq)),
  };
}

export type Workspace = Awaited<ReturnType<typeof createWorkspace>>;

export function throughApiKey(context: Context): Context {
  return { ...context, actor: { ...context.actor, via: "api-key" } };
}
