import { eq } from "drizzle-orm";
import { z } from "zod";
import { sources } from "@/db/schema/sources";
import { defineVerb } from "../core";
import { type Impact, withImpact } from "../impact/with-impact";
import { setInUse, sweepPassages } from "./search/store-passages";
import { getSource, subjectOf } from "./source";

export const deleteSource = defineVerb({
  permission: "sources.write",
  input: z.object({ id: z.string() }),
  async run(ctx, { id }): Promise<Impact> {
    const impact = await withImpact(ctx, async (tx) => {
      const source = await getSource(tx.db, id);
      await tx.db.delete(sources).where(eq(sources.id, id));
      await setInUse(tx, source.contentId, false);
      await tx.audit({
        action: "source.deleted",
        subject: subjectOf(source),
        summary: `Deleted the source “${source.name}”`,
        detail: { "File hash": source.hash },
      });
      await tx.recheck("everything");
    });
    await sweepPassages(ctx);
    return impact;
  },
});
