import { and, eq, isNull } from "drizzle-orm";
import { users } from "@/db/schema/people";
import type { Actor, Database } from "../core";

/** A person as they are now, so that a change of role or a removal holds from their next request. */
export async function findActor(db: Database, id: string, via: Actor["via"]): Promise<Actor | null> {
  const [person] = await db
    .select({ id: users.id, name: users.name, role: users.role })
    .from(users)
    .where(and(eq(users.id, id), isNull(users.removedAt)));
  return person ? { ...person, via } : null;
}
