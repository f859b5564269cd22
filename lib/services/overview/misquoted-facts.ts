import { asc, count, desc, gte } from "drizzle-orm";
import { misquotes } from "@/db/schema/overview";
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
  const rows = await db
    .select({ key: misquotes.factKey, drafts: count() })
    .from(misquotes)
    .where(gte(misquotes.lastAt, since))
    .groupBy(misquotes.factKey)
    .orderBy(desc(count()), asc(misquotes.factKey))
    .limit(SHOWN);
  return rows.map((row) => {
    const fact = factOf(truth, row.key);
    return { ...row, name: factName(row.key, fact?.entry ?? {}), onFile: fact !== undefined };
  });
}
