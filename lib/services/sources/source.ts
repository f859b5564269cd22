import { eq, sql } from "drizzle-orm";
import { sources } from "@/db/schema/sources";
import { NotFoundError, type Database } from "../core";

export type Source = typeof sources.$inferSelect;

export const GONE = "That source no longer exists.";

export async function getSource(db: Database, id: string): Promise<Source> {
  const [source] = await db.select().from(sources).where(eq(sources.id, id));
  if (!source) throw new NotFoundError(GONE);
  return source;
}

export async function sourceNamed(db: Database, name: string): Promise<Source | undefined> {
  const [source] = await db
    .select()
    .from(sources)
    .where(sql`lower(${sources.name}) = lower(${name})`);
  return source;
}

export function subjectOf({ id }: Pick<Source, "id">): { type: "source"; id: string } {
  return { type: "source", id };
}
