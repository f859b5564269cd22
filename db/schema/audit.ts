import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Append-only: triggers in the migrations refuse updates, deletes and replacements, and fill `audit_search`. */
export const auditLog = sqliteTable(
  "audit_log",
  {
    // AUTOINCREMENT makes SQLite remember the highest number used, which gives away rows cut from the end.
    seq: integer("seq").primaryKey({ autoIncrement: true }),
    at: text("at").notNull(),
    actorId: text("actor_id").notNull(),
    actorName: text("actor_name").notNull(),
    via: text("via", { enum: ["session", "api-key", "command-line"] }).notNull(),
    action: text("action").notNull(),
    subjectType: text("subject_type").notNull(),
    subjectId: text("subject_id").notNull(),
    summary: text("summary").notNull(),
    /** JSON, kept as the exact text that was hashed. */
    detail: text("detail").notNull(),
    previousHash: text("previous_hash").notNull(),
    hash: text("hash").notNull(),
  },
  (table) => [
    index("audit_log_subject").on(table.subjectType, table.subjectId),
    index("audit_log_subject_type").on(table.subjectType),
    index("audit_log_actor").on(table.actorId),
    index("audit_log_actor_name").on(table.actorName),
    index("audit_log_action").on(table.action),
    index("audit_log_at").on(table.at),
  ],
);
