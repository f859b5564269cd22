import { and, asc, countDistinct, desc, eq, gte, sql } from "drizzle-orm";
import { draftVersionFacts, draftVersions } from "@/db/schema/drafts";
import type { Database } from "../core";
import { factOf, type Truth } from "../truth/load-truth";
import { factName } from "../truth/naming";

const SHOWN = 8;

export interface MisquotedFact {
  key: string;
  name: string;
  /** False once the fact has been deleted. */
  onFile: boolean;
  drafts: number;
}

/** Counts drafts and not checks, so that pressing Check ten times on one mistake does not put it at the top. */
export async function readMisquotedFacts(db: Database, truth: Truth, since: string): Promise<MisquotedFact[]> {
  const drafts = countDistinct(draftVersions.draftId);
  const rows = await db
    .select({ key: draftVersionFacts.factKey, drafts })
    .from(draftVersionFacts)
    .innerJoin(draftVersions, eq(draftVersions.id, draftVersionFacts.versionId))
    // A literal zero, since SQLite cannot match a parameter to a partial index.
    .where(and(sql`${draftVersionFacts.fails} > 0`, gte(draftVersions.createdAt, since)))
    .groupBy(draftVersionFacts.factKey)
    .orderBy(desc(drafts), asc(draftVersionFacts.factKey))
    .limit(SHOWN);
  return rows.map((row) => {
    const fact = factOf(truth, row.key);
    return { ...row, name: factName(row.key, fact?.entry ?? {}), onFile: fact !== undefined };
  });
}
