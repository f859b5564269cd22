import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Audience, Report } from "@/lib/engine";
import { draftColumn } from "./drafts";

/** A text with its report. Immutable: triggers in the migrations refuse updates and deletes. */
export const draftVersions = sqliteTable(
  "draft_versions",
  {
    id: text("id").primaryKey(),
    ...draftColumn(),
    /** From 1. */
    number: integer("number").notNull(),
    cause: text("cause", { enum: ["check", "audience", "review", "publish", "recheck", "generation"] }).notNull(),
    audience: text("audience").$type<Audience>().notNull(),
    textHash: text("text_hash").notNull(),
    fails: integer("fails").notNull(),
    blocksPublish: integer("blocks_publish", { mode: "boolean" }).notNull(),
    createdById: text("created_by_id").notNull(),
    createdByName: text("created_by_name").notNull(),
    createdAt: text("created_at").notNull(),
    // Last, so that SQLite reads the columns above without paging through these.
    text: text("text").notNull(),
    report: text("report", { mode: "json" }).$type<Report>().notNull(),
  },
  (table) => [uniqueIndex("draft_versions_number").on(table.draftId, table.number)],
);

export const versionColumn = () => ({
  versionId: text("version_id")
    .notNull()
    .references(() => draftVersions.id),
});

/** The facts that a version's report rests on, each with the version of the fact that it was checked against. */
export const draftVersionFacts = sqliteTable(
  "draft_version_facts",
  {
    ...versionColumn(),
    factKey: text("fact_key").notNull(),
    /** Null for what has no versions, such as a quote or an anti-fact. */
    factVersion: integer("fact_version"),
    /** How many claims about this fact failed. */
    fails: integer("fails").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.versionId, table.factKey] }),
    index("draft_version_facts_key").on(table.factKey, table.versionId),
  ],
);
