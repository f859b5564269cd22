import { z } from "zod";
import { agentRunReports, agentRuns } from "@/db/schema/agent-runs";
import { shorten } from "@/lib/agent-runs/text/excerpts";
import { recordRunApart } from "../check/check-apart";
import { defineVerb, transact } from "../core";
import { type Run, standingOf } from "./run";

const TITLE_LENGTH = 90;

/** Checks a transcript and keeps the result. A run that fails joins the review queue. */
export const saveRun = defineVerb({
  permission: "runs.write",
  input: z.object({ transcript: z.string(), fileName: z.string().max(300).optional() }),
  async run(ctx, { transcript, fileName }): Promise<Run> {
    const { task, ...record } = await recordRunApart(transcript);
    const title = shorten(task ?? fileName ?? "Untitled run", TITLE_LENGTH);

    return transact(ctx, async (tx) => {
      const made = { authorId: tx.actor.id, authorName: tx.actor.name, createdAt: tx.now().toISOString() };
      const [run] = await tx.db
        .insert(agentRuns)
        .values({ id: crypto.randomUUID(), title, ...made, ...standingOf(record.report) })
        .returning();
      await tx.db.insert(agentRunReports).values({ runId: run.id, ...record });
      await tx.audit({
        action: "run.checked",
        subject: { type: "run", id: run.id },
        summary: `Checked the agent run “${title}”, which ${run.status === "passed" ? "passed" : "failed and went to review"}`,
        detail: { Claims: run.claims, "Not verified": run.failures, ...(fileName && { File: fileName }) },
      });
      return run;
    });
  },
});
