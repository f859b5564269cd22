import { and, eq, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { sources } from "@/db/schema/sources";
import type { SourceFormat } from "@/lib/files/sources/formats";
import { defineVerb, listInput, matchesSearch, readPage, type Database, type Page } from "../core";
import { countLineEnds } from "@/lib/files/sources/passages/passage";
import { typedQuery } from "./search/search-query";
import type { Source } from "./source";

/** Stands on each side of a word that the search found. */
const FOUND = "\u0001";
const AROUND = 70;

export interface SourceRow extends Pick<
  Source,
  "id" | "name" | "internal" | "bytes" | "warning" | "updatedAt" | "updatedByName"
> {
  format: SourceFormat;
  /** Where the search found it. Every second part is a word that was searched for. */
  hit: { line: number; parts: string[] } | null;
}

/** Searches names and text. */
export const listSources = defineVerb({
  permission: "sources.read",
  input: listInput({ sorts: ["updated", "name", "size"], filters: { use: z.enum(["internal", "external"]) } }),
  async run({ db }, query): Promise<Page<SourceRow>> {
    const match = typedQuery(query.q);
    const found = or(matchesSearch(query.q, sources.name), match ? holds(match) : undefined);
    const page = await readPage(db, query, {
      select: () =>
        db
          .select()
          .from(sources)
          .where(and(found, query.use && eq(sources.internal, query.use === "internal"))),
      orders: {
        updated: [sources.updatedAt, sources.id],
        name: [sql`lower(${sources.name})`],
        size: [sources.bytes, sources.id],
      },
    });
    const rows: SourceRow[] = [];
    for (const { id, name, format, internal, bytes, warning, updatedAt, updatedByName, contentId } of page.rows) {
      const hit = match ? await firstHit(db, contentId, match) : null;
      rows.push({ id, name, format: format as SourceFormat, internal, bytes, warning, updatedAt, updatedByName, hit });
    }
    return { ...page, rows };
  },
});

function holds(match: string): SQL {
  return sql`${sources.contentId} in (select content_id from source_passages
    where id in (select rowid from source_search where source_search match ${match}))`;
}

async function firstHit(db: Database, contentId: string, match: string): Promise<SourceRow["hit"]> {
  const own = sql`from source_passages where content_id = ${contentId}`;
  const [passage] = await db.all<{ line: number; marked: string }>(sql`
    select line, highlight(source_search, 1, ${FOUND}, ${FOUND}) as marked
    from source_search cross join source_passages on source_passages.id = source_search.rowid
    where source_search match ${match} and content_id = ${contentId}
      and source_search.rowid between (select min(id) ${own}) and (select max(id) ${own})
    limit 1`);
  if (!passage) return null;
  const { line, marked } = passage;
  const at = Math.max(marked.indexOf(FOUND), 0);
  const before = marked
    .slice(Math.max(0, at - AROUND), at)
    .replace(at > AROUND ? /^\S*\s/ : /^/, at > AROUND ? "…" : "");
  const rest =
    marked.length > at + 2 * AROUND ? marked.slice(at, at + 2 * AROUND).replace(/\s\S*$/, "…") : marked.slice(at);
  const plain = (before + rest).replace(/[#*]+|(?:\| ?:?-+:? ?)+/g, "").replace(/(?:\s*\|)+/g, " ·");
  return { line: line + countLineEnds(marked.slice(0, at)), parts: plain.split(FOUND) };
}
