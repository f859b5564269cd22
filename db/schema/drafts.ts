import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Audience, Extraction, Report } from "@/lib/engine";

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
    id: text("id").primaryKey(),
    title: text("title").notNull(),
    /** Somebody chose the title; otherwise it follows the first line. */
    named: integer("named", { mode: "boolean" }).notNull().default(false),
    authorId: text("author_id").notNull(),
    authorName: text("author_name").notNull(),
    audience: text("audience").$type<Audience>().notNull(),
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

export const draftTexts = sqliteTable("draft_texts", {
  draftId: text("draft_id")
    .primaryKey()
    .references(() => drafts.id, { onDelete: "cascade" }),
  text: text("text").notNull(),
});

/** A text with its report. Immutable: triggers in the migrations refuse updates and deletes. */
export const draftVersions = sqliteTable(
  "draft_versions",
  {
    id: text("id").primaryKey(),
    draftId: text("draft_id")
      .notNull()
      .references(() => drafts.id),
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
  (table) => [
    uniqueIndex("draft_versions_number").on(table.draftId, table.number),
    index("draft_versions_created").on(table.createdAt, table.fails),
  ],
);

/** The facts that a version's report rests on, each with the version of the fact that it was checked against. */
export const draftVersionFacts = sqliteTable(
  "draft_version_facts",
  {
    versionId: text("version_id")
      .notNull()
      .references(() => draftVersions.id),
    factKey: text("fact_key").notNull(),
    /** Null for what has no versions, such as a quote or an anti-fact. */
    factVersion: integer("fact_version"),
    /** How many claims about this fact failed. */
    fails: integer("fails").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.versionId, table.factKey] }),
    index("draft_version_facts_key").on(table.factKey, table.versionId),
    index("draft_version_facts_failed")
      .on(table.factKey, table.versionId, table.fails)
      .where(sql`fails > 0`),
  ],
);

/** One stay of a draft in the review queue. A decision is one update, conditional on the state being "open". */
export const reviews = sqliteTable(
  "reviews",
  {
    id: text("id").primaryKey(),
    draftId: text("draft_id")
      .notNull()
      .references(() => drafts.id),
    /** The version that was sent. While the review is open, it has the draft's text and audience. */
    versionId: text("version_id")
      .notNull()
      .references(() => draftVersions.id),
    state: text("state", { enum: ["open", "approved", "rejected", "changes_requested", "withdrawn"] }).notNull(),
    /** 0 for a draft that leaks an internal value and 1 for the rest, so that one ascending order serves. */
    priority: integer("priority").notNull(),
    /** Failures in the version that was sent. With none, a label holds it or its author wants a second look. */
    fails: integer("fails").notNull(),
    requestedById: text("requested_by_id").notNull(),
    requestedByName: text("requested_by_name").notNull(),
    queuedAt: text("queued_at").notNull(),
    closedById: text("closed_by_id"),
    closedByName: text("closed_by_name"),
    closedAt: text("closed_at"),
    /** What the reviewer told the author with the decision. */
    note: text("note"),
  },
  (table) => [
    index("reviews_queue").on(table.state, table.priority, table.queuedAt, table.id),
    index("reviews_age").on(table.state, table.queuedAt, table.id),
    index("reviews_closed").on(table.closedAt, table.id),
    index("reviews_draft").on(table.draftId),
    uniqueIndex("reviews_one_open")
      .on(table.draftId)
      .where(sql`state = 'open'`),
  ],
);

/** A failure that a reviewer let stand, and why. */
export interface Override {
  failure: Extraction;
  reason: string;
}

/** Holds for the exact text and audience of one version, whose fact versions it thereby records. */
export const approvals = sqliteTable(
  "approvals",
  {
    id: text("id").primaryKey(),
    draftId: text("draft_id")
      .notNull()
      .references(() => drafts.id),
    versionId: text("version_id")
      .notNull()
      .references(() => draftVersions.id),
    reviewId: text("review_id").references(() => reviews.id),
    approvedById: text("approved_by_id").notNull(),
    approvedByName: text("approved_by_name").notNull(),
    approvedAt: text("approved_at").notNull(),
    voidedAt: text("voided_at"),
    voidedFor: text("voided_for", { enum: ["edit", "audience", "new_failure", "superseded"] }),
    overrides: text("overrides", { mode: "json" }).$type<Override[]>().notNull(),
  },
  (table) => [
    index("approvals_draft").on(table.draftId),
    uniqueIndex("approvals_one_live")
      .on(table.draftId)
      .where(sql`voided_at is null`),
  ],
);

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

/** An approved or published version that has since been made wrong. The row goes when it is right again. */
export const wrongDrafts = sqliteTable(
  "wrong_drafts",
  {
    draftId: text("draft_id")
      .notNull()
      .references(() => drafts.id),
    stage: text("stage", { enum: ["approved", "published"] }).notNull(),
    versionId: text("version_id")
      .notNull()
      .references(() => draftVersions.id),
    since: text("since").notNull(),
    /** Only the failures that are new since it was cleared. */
    failures: text("failures", { mode: "json" }).$type<Extraction[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.draftId, table.stage] }), index("wrong_drafts_since").on(table.since)],
);
