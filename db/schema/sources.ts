import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

/** One upload's text. It is indexed over many short transactions, and counts only while a source points at it. */
export const sourceContents = sqliteTable(
  "source_contents",
  {
    id: text("id").primaryKey(),
    /** When its passages may be deleted: it was replaced, or its upload never finished. Null while it is in use. */
    discardAt: text("discard_at"),
  },
  (table) => [index("source_contents_discard").on(table.discardAt)],
);

export const sources = sqliteTable(
  "sources",
  {
    id: text("id").primaryKey(),
    /** A report names its evidence by this. */
    name: text("name").notNull(),
    format: text("format").notNull(),
    internal: integer("internal", { mode: "boolean" }).notNull(),
    contentId: text("content_id")
      .notNull()
      .unique()
      .references(() => sourceContents.id),
    /** The size and SHA-256 of the file. Only its text is kept. */
    bytes: integer("bytes").notNull(),
    hash: text("hash").notNull(),
    textLength: integer("text_length").notNull(),
    warning: text("warning"),
    updatedById: text("updated_by_id").notNull(),
    updatedByName: text("updated_by_name").notNull(),
    updatedAt: text("updated_at").notNull(),
  },
  (table) => [
    uniqueIndex("sources_name").on(sql`lower(${table.name})`),
    index("sources_updated").on(table.updatedAt, table.id),
    index("sources_bytes").on(table.bytes, table.id),
  ],
);

/** Triggers keep the FTS5 table `source_search` in step with this one. */
export const sourcePassages = sqliteTable(
  "source_passages",
  {
    id: integer("id").primaryKey(),
    contentId: text("content_id")
      .notNull()
      .references(() => sourceContents.id),
    position: integer("position").notNull(),
    line: integer("line").notNull(),
    lead: text("lead").notNull(),
    body: text("body").notNull(),
    tail: text("tail").notNull(),
    /** Its numbers, as words that the search can find whatever their scale. */
    figures: text("figures").notNull(),
  },
  (table) => [uniqueIndex("source_passages_order").on(table.contentId, table.position)],
);
