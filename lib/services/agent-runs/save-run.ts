import { z } from "zod";
import { agentRunReports, agentRuns } from "@/db/schema/agent-runs";
import { assessRun } from "@/lib/agent-runs/assess/assess-run";
import { auditBrief } from "@/lib/agent-runs/audit/audit-brief";
import { reportOn } from "@/lib/agent-runs/check-run";
import { shorten } from "@/lib/agent-runs/text/excerpts";
import { timelineOf } from "@/lib/agent-runs/timeline";
import { readTranscript } from "@/lib/agent-runs/transcript/read-transcript";
import type { Transcript } from "@/lib/agent-runs/transcript/transcript";
import { defineVerb, transact } from "../core";
import { type Run, standingOf } from "./run";

const TITLE_LENGTH = 90;

/** Checks a transcript and keeps the result. A run that fails joins the review queue. */
export const saveRun = defineVerb({
  permission: "runs.write",
  input: z.object({ transcript: z.string(), fileName: z.string().max(300).optional() }),
  run(ctx, { transcript: text, fileName }): Promise<Run> {
    const assessment = assessRun(readTranscript(text));
    const report = reportOn(assessment);
    const record = { report, timeline: timelineOf(assessment, report), auditBrief: auditBrief(assessment) };
    const title = shorten(taskOf(assessment.transcript) ?? fileName ?? "Untitled run", TITLE_LENGTH);

    return transact(ctx, async (tx) => {
      const made = { authorId: tx.actor.id, authorName: tx.actor.name, createdAt: tx.now().toISOString() };
      const [run] = await tx.db
        .insert(agentRuns)
        .values({ id: crypto.randomUUID(), title, ...made, ...standingOf(report) })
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

/** The first thing that a person asked for. A harness puts its own notes, in tags, before it. */
function taskOf({ messages }: Transcript): string | undefined {
  const first = messages.find(
    ({ role, text }) => role === "user" && /^\s*[^\s<]/.test(text) && !/^(Caveat:|# AGENTS\.md)/.test(text),
  );
  return first?.text.trim().split("\n", 1)[0];
}
