import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const RUN_STATUSES = ["passed", "in_review", "accepted", "rejected"] as const;

/** What a list shows of a checked run. Its report is in another table, to keep these rows small. */
export const agentRuns = sqliteTable(
  "agent_runs",
  {
    id: text("id").primaryKey(),
    title: text("title").notNull(),
    authorId: text("author_id").notNull(),
    authorName: text("author_name").notNull(),
    status: text("status", { enum: RUN_STATUSES }).notNull(),
    claims: integer("claims").notNull(),
    /** Claims that are not verified. */
    failures: integer("failures").notNull(),
    /** It has a critical signal. */
    critical: integer("critical", { mode: "boolean" }).notNull(),
    risk: text("risk", { enum: ["low", "medium", "high"] }).notNull(),
    createdAt: text("created_at").notNull(),
    decidedById: text("decided_by_id"),
    decidedByName: text("decided_by_name"),
    decidedAt: text("decided_at"),
    decisionNote: text("decision_note"),
  },
  (table) => [
    index("agent_runs_created").on(table.createdAt, table.id),
    index("agent_runs_status").on(table.status, table.createdAt, table.id),
  ],
);

/** The JSON columns get their types from the service, as this layer may not import the checker's. */
export const agentRunReports = sqliteTable("agent_run_reports", {
  runId: text("run_id")
    .primaryKey()
    .references(() => agentRuns.id),
  report: text("report", { mode: "json" }).notNull(),
  /** The report after a second model's audit. The first is never changed. */
  auditedReport: text("audited_report", { mode: "json" }),
  timeline: text("timeline", { mode: "json" }).notNull(),
  auditBrief: text("audit_brief", { mode: "json" }).notNull(),
});
