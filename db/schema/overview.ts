import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { draftColumn } from "./drafts";

// Triggers add each new version to these, so that the overview never reads the versions themselves. A re-check is left
// out: it says that a fact has changed, and nothing about how the draft was written.

export const checkDays = sqliteTable("check_days", {
  /** In UTC. */
  day: text("day").primaryKey(),
  checks: integer("checks").notNull(),
  /** Checks in which no claim failed. */
  passed: integer("passed").notNull(),
});

/** Each draft that has failed on a fact, and when it last did. */
export const misquotes = sqliteTable(
  "misquotes",
  { factKey: text("fact_key").notNull(), ...draftColumn(), lastAt: text("last_at").notNull() },
  (table) => [
    primaryKey({ columns: [table.factKey, table.draftId] }),
    index("misquotes_recent").on(table.factKey, table.lastAt),
  ],
);
