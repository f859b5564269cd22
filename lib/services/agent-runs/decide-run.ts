import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { agentRuns } from "@/db/schema/agent-runs";
import { ConflictError, defineVerb, ForbiddenError, transact } from "../core";
import { selfApprovalOf } from "../review/self-approval";
import { readRun, runId } from "./run";

/** Takes a failed run out of the queue: its report is accepted in spite of the findings, or it is rejected. */
export const decideRun = defineVerb({
  permission: "review.decide",
  input: z.object({
    id: runId,
    decision: z.enum(["accepted", "rejected"]),
    note: z.string().trim().min(1, "Say why, for the record.").max(2000, "Keep the note under 2,000 characters."),
  }),
  run: (ctx, { id, decision, note }): Promise<void> =>
    transact(ctx, async (tx) => {
      const run = await readRun(tx.db, id);
      const selfApproval = decision === "accepted" ? await selfApprovalOf(tx, run) : null;
      if (selfApproval === "refused")
        throw new ForbiddenError("You checked this run, so somebody else must accept it.");

      const decided = await tx.db
        .update(agentRuns)
        .set({
          status: decision,
          decisionNote: note,
          decidedById: tx.actor.id,
          decidedByName: tx.actor.name,
          decidedAt: tx.now().toISOString(),
        })
        .where(and(eq(agentRuns.id, id), eq(agentRuns.status, "in_review")))
        .returning({ id: agentRuns.id });
      if (!decided.length) {
        throw new ConflictError(
          run.decidedByName
            ? `${run.decidedByName} has already decided this run.`
            : "This run passed, and needs no decision.",
        );
      }
      await tx.audit({
        action: `run.${decision}`,
        subject: { type: "run", id },
        summary: `${decision === "accepted" ? "Accepted" : "Rejected"} the agent run “${run.title}”`,
        detail: { Note: note, ...(selfApproval && { "Own run": "Allowed by the setting for a team of one" }) },
      });
    }),
});
