import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Extraction } from "@/lib/engine";
import { draftColumn } from "./drafts";
import { versionColumn } from "./versions";

/** An approved or published version that has since been made wrong. The row goes when it is right again. */
export const wrongDrafts = sqliteTable(
  "wrong_drafts",
  {
    ...draftColumn(),
    stage: text("stage", { enum: ["approved", "published"] }).notNull(),
    ...versionColumn(),
    since: text("since").notNull(),
    /** The change that last made it worse. Null if it was found wrong on its way out of the archive. */
    changeId: text("change_id"),
    /** Only the failures that are new since it was cleared. */
    failures: text("failures", { mode: "json" }).$type<Extraction[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.draftId, table.stage] }), index("wrong_drafts_since").on(table.since)],
);

/** Drafts that a change may have made wrong. A row is written with the change, and deleted with its re-check. */
export const pendingRechecks = sqliteTable(
  "pending_rechecks",
  {
    seq: integer("seq").primaryKey(),
    ...draftColumn(),
    /** The latest change to ask for it, and who made that change: the outcome is audited under their name. */
    changeId: text("change_id").notNull(),
    actor: text("actor", { mode: "json" }).notNull(),
  },
  (table) => [
    uniqueIndex("pending_rechecks_draft").on(table.draftId),
    index("pending_rechecks_change").on(table.changeId),
  ],
);
