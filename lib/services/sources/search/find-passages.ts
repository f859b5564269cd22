import { eq, inArray, sql } from "drizzle-orm";
import { sourcePassages, sources } from "@/db/schema/sources";
import type { SourceText } from "@/lib/engine";
import { joinPassages, type Passage } from "@/lib/files/sources/passages/passage";
import type { Database } from "../../core";

export interface StoredPassage extends Passage {
  id: number;
  position: number;
  name: string;
  internal: boolean;
}

/** SQLite takes only so many parameters in one statement. */
const IDS_AT_A_TIME = 5000;

const { id, position, line, lead, body, tail } = sourcePassages;
const COLUMNS = { id, position, line, lead, body, tail, name: sources.name, internal: sources.internal };

/**
 * The ids of the newest passages that match an FTS5 query. They are not ranked, since ranking reads every match, and
 * so slows as the library grows.
 */
export async function matchingIds(db: Database, query: string, limit: number): Promise<number[]> {
  const rows = await db.all<{ id: number }>(sql`select source_search.rowid as id from source_search
    cross join source_passages on source_passages.id = source_search.rowid
    cross join sources on sources.content_id = source_passages.content_id
    where source_search match ${query} order by source_search.rowid desc limit ${limit}`);
  return rows.map((row) => row.id);
}

/** The passages with these ids, or all of them. */
export async function readPassages(db: Database, ids?: readonly number[]): Promise<StoredPassage[]> {
  const select = (some?: readonly number[]): Promise<StoredPassage[]> =>
    db
      .select(COLUMNS)
      .from(sourcePassages)
      .innerJoin(sources, eq(sources.contentId, sourcePassages.contentId))
      .where(some && inArray(id, [...some]));
  if (!ids) return select();
  const batches = [];
  for (let at = 0; at < ids.length; at += IDS_AT_A_TIME) batches.push(await select(ids.slice(at, at + IDS_AT_A_TIME)));
  return batches.flat();
}

/** Passages as texts for the engine. Those that follow one another in a source are joined again. */
export function asSourceTexts(passages: readonly StoredPassage[]): SourceText[] {
  const runs: StoredPassage[][] = [];
  const byPlace = (a: StoredPassage, b: StoredPassage): number =>
    a.name === b.name ? a.position - b.position : a.name < b.name ? -1 : 1;
  for (const passage of passages.toSorted(byPlace)) {
    const last = runs.at(-1)?.at(-1);
    if (last?.name === passage.name && last.position + 1 === passage.position) runs[runs.length - 1].push(passage);
    else runs.push([passage]);
  }
  return runs.map((run) => ({ name: run[0].name, internal: run[0].internal, ...joinPassages(run) }));
}
