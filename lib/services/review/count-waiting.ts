import { eq } from "drizzle-orm";
import { z } from "zod";
import { reviews } from "@/db/schema/reviews";
import { countWaitingRuns } from "../agent-runs/waiting-runs";
import { defineVerb } from "../core";

/** How much waits for a reviewer: drafts, and agent runs that failed. */
export const countWaiting = defineVerb({
  permission: "review.read",
  input: z.void(),
  run: async (ctx): Promise<number> =>
    (await ctx.db.$count(reviews, eq(reviews.state, "open"))) + (await countWaitingRuns(ctx)),
});
