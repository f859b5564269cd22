import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Audience } from "@/lib/engine";

export const DRAFT_STATUSES = [
  "unchecked",
  "ready",
  "flagged",
  "blocked",
  "in_review",
  "changes_requested",
  "rejected",
  "approved",
  "published",
] as const;

/** What a list shows of a draft. The text and the reports are in other tables, to keep these rows small. */
export const drafts = sqliteTable(
  "drafts",
  {
    /** Its row in the FTS5 table `draft_search`, which triggers keep in step. A bare rowid could change in a VACUUM. */
    seq: integer("seq").primaryKey(),
    id: text("id").notNull().unique(),
    title: text("title").notNull(),
    /** Somebody chose the title; otherwise it follows the first line. */
    named: integer("named", { mode: "boolean" }).notNull().default(false),
    authorId: text("author_id").notNull(),
    authorName: text("author_name").notNull(),
    audience: text("audience").$type<Audience>().notNull(),
    /** It was leaking when it stopped being external, so only a reviewer can clear it as confidential. */
    leaked: integer("leaked", { mode: "boolean" }).notNull().default(false),
    /** Derived from the other tables by `settleStatus`, and stored so that lists can filter on it. */
    status: text("status", { enum: DRAFT_STATUSES }).notNull(),
    /** Failures in the current text, or null while it is unchecked. */
    fails: integer("fails"),
    /** Goes up with each change of text. A save names the revision that it replaces. */
    revision: integer("revision").notNull(),
    textHash: text("text_hash").notNull(),
    publishedVersionId: text("published_version_id"),
    publishedAt: text("published_at"),
    archived: integer("archived", { mode: "boolean" }).notNull().default(false),
    createdAt: text("created_at").notNull(),
    updatedAt: text("updated_at").notNull(),
  },
  (table) => [
    index("drafts_updated").on(table.archived, table.updatedAt, table.id),
    index("drafts_title").on(table.archived, sql`${table.title} collate nocase`, table.id),
    index("drafts_author_name").on(table.archived, table.authorName, table.updatedAt, table.id),
    index("drafts_author").on(table.archived, table.authorId, table.updatedAt, table.id),
    index("drafts_status").on(table.archived, table.status, table.updatedAt, table.id),
    index("drafts_audience").on(table.archived, table.audience, table.updatedAt, table.id),
    index("drafts_published").on(table.publishedVersionId),
  ],
);

/** The column of a row that keeps its draft from being deleted. */
export const draftColumn = () => ({
  draftId: text("draft_id")
    .notNull()
    .references(() => drafts.id),
});

export const draftTexts = sqliteTable("draft_texts", {
  draftId: text("draft_id")
    .primaryKey()
    .references(() => drafts.id, { onDelete: "cascade" }),
  text: text("text").notNull(),
});

export const draftComments = sqliteTable(
  "draft_comments",
  {
    id: text("id").primaryKey(),
    draftId: text("draft_id")
      .notNull()
      .references(() => drafts.id, { onDelete: "cascade" }),
    authorId: text("author_id").notNull(),
    authorName: text("author_name").notNull(),
    createdAt: text("created_at").notNull(),
    body: text("body").notNull(),
  },
  (table) => [index("draft_comments_draft").on(table.draftId, table.createdAt)],
);
