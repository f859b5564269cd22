import { and, desc, eq, gte, lt, lte } from "drizzle-orm";
import { z } from "zod";
import { sourcePassages } from "@/db/schema/sources";
import type { SourceFormat } from "@/lib/files/sources/formats";
import { defineVerb, NotFoundError, type Database } from "../core";
import { joinPassages } from "@/lib/files/sources/passages/passage";
import { GONE, sourceNamed, type Source } from "./source";

const PASSAGES_A_PAGE = 60;

export interface SourceView extends Pick<
  Source,
  "id" | "name" | "internal" | "warning" | "updatedAt" | "updatedByName"
> {
  format: SourceFormat;
  /** One page of the text, under the headings and table header that it continues. */
  text: string;
  firstLine: number;
  page: number;
  pages: number;
}

const fromOne = z.coerce.number().int().min(1).optional().catch(undefined);

/** A source's text as the checker reads it, at a page or at the page that holds a line. */
export const viewSource = defineVerb({
  permission: "sources.read",
  input: z.object({ name: z.string().catch(""), line: fromOne, page: fromOne }),
  async run({ db }, asked): Promise<SourceView> {
    const source = await sourceNamed(db, asked.name);
    if (!source) throw new NotFoundError(GONE);
    const { id, name, internal, warning, updatedAt, updatedByName, contentId } = source;
    const pages = await pageOfLine(db, contentId, Number.MAX_SAFE_INTEGER);
    const page = Math.min(asked.page ?? (asked.line ? await pageOfLine(db, contentId, asked.line) : 1), pages);
    const { position } = sourcePassages;
    const passages = await db
      .select()
      .from(sourcePassages)
      .where(
        and(
          eq(sourcePassages.contentId, contentId),
          gte(position, (page - 1) * PASSAGES_A_PAGE),
          lt(position, page * PASSAGES_A_PAGE),
        ),
      )
      .orderBy(position);
    if (passages.length === 0) throw new NotFoundError(GONE);
    const format = source.format as SourceFormat;
    return { id, name, format, internal, warning, updatedAt, updatedByName, page, pages, ...joinPassages(passages) };
  },
});

async function pageOfLine(db: Database, contentId: string, line: number): Promise<number> {
  const [last] = await db
    .select({ position: sourcePassages.position })
    .from(sourcePassages)
    .where(and(eq(sourcePassages.contentId, contentId), lte(sourcePassages.line, line)))
    .orderBy(desc(sourcePassages.position))
    .limit(1);
  return Math.floor((last?.position ?? 0) / PASSAGES_A_PAGE) + 1;
}
