import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { agentRunReports, agentRuns } from "@/db/schema/agent-runs";
import { auditRun } from "@/lib/agent-runs/audit/audit-run";
import { ConflictError, defineVerb, transact } from "../core";
import { withModel } from "../model/with-model";
import { readRecord, readRun, runId, standingOf } from "./run";

const TOO_LATE = "This run has already been audited or decided.";

/** Layer 2, once for each run. A run that had passed goes to review if the second model reads it otherwise. */
export const auditSavedRun = defineVerb({
  permission: "runs.write",
  input: z.object({ id: runId }),
  async run(ctx, { id }): Promise<void> {
    const run = await readRun(ctx.db, id);
    const { report, auditBrief } = await readRecord(ctx.db, run);
    if (report.audit || run.decidedAt) throw new ConflictError(TOO_LATE);
    const audited = await withModel(ctx, (model) => auditRun(auditBrief, report, model));

    await transact(ctx, async (tx) => {
      const stored = await tx.db
        .update(agentRunReports)
        .set({ auditedReport: audited })
        .where(and(eq(agentRunReports.runId, id), isNull(agentRunReports.auditedReport)))
        .returning({ id: agentRunReports.runId });
      const undecided = await tx.db
        .update(agentRuns)
        .set(standingOf(audited))
        .where(and(eq(agentRuns.id, id), isNull(agentRuns.decidedAt)))
        .returning({ id: agentRuns.id });
      if (!stored.length || !undecided.length) throw new ConflictError(TOO_LATE);
      const findings = audited.audit?.findings ?? [];
      await tx.audit({
        action: "run.audited",
        subject: { type: "run", id },
        summary: `Had a second model audit the agent run “${run.title}”`,
        detail: {
          Models: [...new Set(findings.map(({ model }) => model))].join(", "),
          Questions: findings.length,
          Disagreements: findings.filter(({ result }) => result === "disagrees").length,
        },
      });
    });
  },
});
