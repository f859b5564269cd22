import { countDistinct } from "drizzle-orm";
import { z } from "zod";
import { wrongDrafts } from "@/db/schema/impact";
import { defineVerb } from "../core";

export const countWrongDrafts = defineVerb({
  permission: "drafts.read",
  input: z.void(),
  async run({ db }): Promise<number> {
    const [{ drafts }] = await db.select({ drafts: countDistinct(wrongDrafts.draftId) }).from(wrongDrafts);
    return drafts;
  },
});
