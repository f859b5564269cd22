import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Extraction } from "@/lib/engine";
import { draftColumn } from "./drafts";
import { versionColumn } from "./versions";

/** One stay of a draft in the review queue. A decision is one update, conditional on the state being "open". */
export const reviews = sqliteTable(
  "reviews",
  {
    id: text("id").primaryKey(),
    ...draftColumn(),
    /** The version that was sent. While the review is open, it has the draft's text and audience. */
    ...versionColumn(),
    state: text("state", { enum: ["open", "approved", "rejected", "changes_requested", "withdrawn"] }).notNull(),
    /** 0 for a draft that leaks an internal value, or is held for having done so, and 1 for the rest, so that one ascending order serves. */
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
    ...draftColumn(),
    ...versionColumn(),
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
