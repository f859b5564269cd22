import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import { agentRuns } from "@/db/schema/agent-runs";
import { defineVerb } from "../core";
import type { Run } from "./run";

const LISTED = 25;

export type WaitingRun = Pick<Run, "id" | "title" | "authorName" | "createdAt" | "failures" | "critical">;

/** The head of the queue of failed runs: critical ones first, and then the oldest. */
export const listWaitingRuns = defineVerb({
  permission: "review.read",
  input: z.void(),
  run: ({ db }): Promise<WaitingRun[]> => {
    const { id, title, authorName, createdAt, failures, critical, status } = agentRuns;
    return db
      .select({ id, title, authorName, createdAt, failures, critical })
      .from(agentRuns)
      .where(eq(status, "in_review"))
      .orderBy(desc(critical), createdAt, id)
      .limit(LISTED);
  },
});

export const countWaitingRuns = defineVerb({
  permission: "review.read",
  input: z.void(),
  run: ({ db }): Promise<number> => db.$count(agentRuns, eq(agentRuns.status, "in_review")),
});
