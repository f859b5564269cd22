import { eq } from "drizzle-orm";
import { z } from "zod";
import { reviews } from "@/db/schema/drafts";
import { defineVerb } from "../core";

/** How much waits for a reviewer. */
export const countWaiting = defineVerb({
  permission: "review.read",
  input: z.void(),
  run: ({ db }): Promise<number> => db.$count(reviews, eq(reviews.state, "open")),
});
