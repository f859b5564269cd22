import { eq } from "drizzle-orm";
import { z } from "zod";
import { proposals } from "@/db/schema/truth";
import { defineVerb } from "../core";

/** How many proposals wait for an admin. */
export const countProposals = defineVerb({
  permission: "proposals.decide",
  input: z.void(),
  run: async ({ db }): Promise<number> => db.$count(proposals, eq(proposals.status, "open")),
});
