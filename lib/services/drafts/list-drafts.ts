import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { DRAFT_STATUSES, drafts } from "@/db/schema/drafts";
import { wrongDrafts } from "@/db/schema/impact";
import { type Database, defineVerb, foundInIndex, listInput, type Page, readPage } from "../core";
import { audienceInput, type Draft } from "./draft";

const FILTERS = [...DRAFT_STATUSES, "now_wrong", "archived"] as const;

export type DraftRow = Pick<Draft, "id" | "title" | "authorName" | "audience" | "status" | "fails" | "updatedAt"> & {
  nowWrong: boolean;
};

function hasStatus(db: Database, status: (typeof FILTERS)[number] | undefined): SQL | undefined {
  // An archived draft has no mark. Saying so again would make SQLite walk every draft instead of the few marks.
  if (status === "now_wrong") return inArray(drafts.id, db.select({ id: wrongDrafts.draftId }).from(wrongDrafts));
  if (status === "archived") return eq(drafts.archived, true);
  return and(eq(drafts.archived, false), status && eq(drafts.status, status));
}

export const listDrafts = defineVerb({
  permission: "drafts.read",
  input: listInput({
    sorts: ["updated", "title", "author", "status", "audience"],
    filters: { status: z.enum(FILTERS), audience: audienceInput, author: z.literal("me") },
  }),
  run: ({ db, actor }, query): Promise<Page<DraftRow>> => {
    const { id, title, authorName, audience, status, fails, updatedAt } = drafts;
    const nowWrong = sql`exists (select 1 from ${wrongDrafts} where draft_id = ${drafts}.id)`.mapWith(Boolean);
    return readPage(db, query, {
      select: () =>
        db
          .select({ id, title, authorName, audience, status, fails, updatedAt, nowWrong })
          .from(drafts)
          .where(
            and(
              hasStatus(db, query.status),
              query.audience && eq(audience, query.audience),
              query.author && eq(drafts.authorId, actor.id),
              foundInIndex(query.q, "draft_search", drafts.seq),
            ),
          ),
      orders: {
        updated: [updatedAt, id],
        title: [sql`${title} collate nocase`, id],
        author: [authorName, updatedAt, id],
        status: [status, updatedAt, id],
        audience: [audience, updatedAt, id],
      },
    });
  },
});
