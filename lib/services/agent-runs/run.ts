import { eq } from "drizzle-orm";
import { z } from "zod";
import { agentRunReports, agentRuns } from "@/db/schema/agent-runs";
import type { RunReport } from "@/lib/agent-runs";
import type { RunRecord } from "@/lib/agent-runs/record-run";
import { type Database, NotFoundError } from "../core";

export type Run = typeof agentRuns.$inferSelect;

export const runId = z.string().min(1);

export async function readRun(db: Database, id: string): Promise<Run> {
  const [run] = await db.select().from(agentRuns).where(eq(agentRuns.id, id));
  if (!run) throw new NotFoundError("That run does not exist.");
  return run;
}

/** With the latest report: the audited one, if there is one. */
export async function readRecord(db: Database, { id }: Run): Promise<RunRecord> {
  const [{ report, auditedReport, timeline, auditBrief }] = await db
    .select()
    .from(agentRunReports)
    .where(eq(agentRunReports.runId, id));
  return { report: auditedReport ?? report, timeline, auditBrief } as RunRecord;
}

/** What a report makes of a run's row. A run that fails waits for a reviewer. */
export function standingOf({
  verdict,
  claims,
  signals,
  risk,
}: RunReport): Pick<Run, "status" | "claims" | "failures" | "critical" | "risk"> {
  return {
    status: verdict === "PASS" ? "passed" : "in_review",
    claims: claims.length,
    failures: claims.filter(({ status }) => status !== "VERIFIED").length,
    critical: signals.some(({ severity }) => severity === "critical"),
    risk,
  };
}
