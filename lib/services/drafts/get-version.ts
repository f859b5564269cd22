import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { draftVersionFacts, draftVersions } from "@/db/schema/versions";
import { defineVerb, NotFoundError } from "../core";
import { draftId } from "./draft";
import type { Version } from "./versions";

export interface VersionView extends Version {
  facts: { key: string; version: number | null }[];
}

/** A version as it was stored. Nothing is checked again, so its report shows the facts as they were then. */
export const getVersion = defineVerb({
  permission: "drafts.read",
  input: z.object({ id: draftId, number: z.number().int() }),
  async run({ db }, { id, number }): Promise<VersionView> {
    const [version] = await db
      .select()
      .from(draftVersions)
      .where(and(eq(draftVersions.draftId, id), eq(draftVersions.number, number)));
    if (!version) throw new NotFoundError(`That draft has no version ${number}.`);
    const facts = await db
      .select({ key: draftVersionFacts.factKey, version: draftVersionFacts.factVersion })
      .from(draftVersionFacts)
      .where(eq(draftVersionFacts.versionId, version.id));
    return { ...version, facts };
  },
});
