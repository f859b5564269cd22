import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

const KINDS = ["fact", "anti_fact", "quote"] as const;

/** Each fact, anti-fact and quote as it is now. A fact's history is in `metric_snapshots`. */
export const truthItems = sqliteTable(
  "truth_items",
  {
    kind: text("kind", { enum: KINDS }).notNull(),
    key: text("key").notNull(),
    /** Null once deleted. The row stays, so that its versions count on if it comes back. */
    content: text("content", { mode: "json" }).$type<object>(),
    version: integer("version").notNull(),
    /** Its place in an exported file. */
    position: integer("position").notNull(),
    updatedAt: text("updated_at").notNull(),
    updatedBy: text("updated_by").notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.key] })],
);

/** Every state that an item has had. Triggers in the migrations refuse updates and deletes. */
export const truthVersions = sqliteTable(
  "truth_versions",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    /** Random, and shared by the versions of one save. The newest one names the state of the whole ground truth. */
    changeId: text("change_id").notNull(),
    kind: text("kind", { enum: KINDS }).notNull(),
    key: text("key").notNull(),
    version: integer("version").notNull(),
    content: text("content", { mode: "json" }).$type<object>(),
    /** The item and the change in plain words, as they read at the time. */
    name: text("name").notNull(),
    summary: text("summary").notNull(),
    /** The summary may hold an internal value. */
    internal: integer("internal", { mode: "boolean" }).notNull(),
    reason: text("reason").notNull(),
    actorId: text("actor_id").notNull(),
    actorName: text("actor_name").notNull(),
    at: text("at").notNull(),
  },
  (table) => [uniqueIndex("truth_versions_item").on(table.kind, table.key, table.version)],
);

/**
 * A fact's dated values. A row belongs to the fact's versions from `added_in` up to, but not including, `removed_in`,
 * so an old version keeps its history without a copy of it.
 */
export const metricSnapshots = sqliteTable(
  "metric_snapshots",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    key: text("key").notNull(),
    /** JSON, so that 37 and "37" come back as they went in. */
    value: text("value").notNull(),
    asOf: text("as_of"),
    period: text("period"),
    addedIn: integer("added_in").notNull(),
    removedIn: integer("removed_in"),
  },
  (table) => [index("metric_snapshots_key").on(table.key)],
);

export const proposals = sqliteTable(
  "proposals",
  {
    id: text("id").primaryKey(),
    kind: text("kind", { enum: ["fact", "alias", "quote"] }).notNull(),
    /** The fact's plain name, or the quote's speaker. */
    name: text("name").notNull(),
    /** The value, the alias or the quote's words. */
    value: text("value").notNull(),
    /** The fact that an alias is for, or that an accepted value went into. */
    factKey: text("fact_key"),
    note: text("note").notNull(),
    /** The sentence of the draft that it came from. */
    context: text("context").notNull(),
    draftId: text("draft_id"),
    status: text("status", { enum: ["open", "accepted", "declined"] }).notNull(),
    proposedById: text("proposed_by_id").notNull(),
    proposedByName: text("proposed_by_name").notNull(),
    proposedAt: text("proposed_at").notNull(),
    decidedById: text("decided_by_id"),
    decidedByName: text("decided_by_name"),
    decidedAt: text("decided_at"),
    decisionNote: text("decision_note"),
  },
  (table) => [index("proposals_status").on(table.status, table.proposedAt), index("proposals_at").on(table.proposedAt)],
);
