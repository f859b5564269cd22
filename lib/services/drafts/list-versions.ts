import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import { draftVersions } from "@/db/schema/versions";
import { defineVerb } from "../core";
import { draftId } from "./draft";
import { VERSION_SUMMARY, type VersionSummary } from "./versions";

/** A draft's versions, newest first, without their texts and reports. */
export const listVersions = defineVerb({
  permission: "drafts.read",
  input: z.object({ id: draftId }),
  run: async ({ db }, { id }): Promise<VersionSummary[]> =>
    db
      .select(VERSION_SUMMARY)
      .from(draftVersions)
      .where(eq(draftVersions.draftId, id))
      .orderBy(desc(draftVersions.number)),
});
