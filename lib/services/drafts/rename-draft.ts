import { eq } from "drizzle-orm";
import { z } from "zod";
import { drafts } from "@/db/schema/drafts";
import { defineVerb, transact } from "../core";
import { draftId, readDraftToChange, subjectOf } from "./draft";
import { titleInput, titleOf } from "./title";

/** The title is for finding the draft, and is no part of its text. An empty one goes back to the first line. */
export const renameDraft = defineVerb({
  permission: "drafts.write",
  input: z.object({ id: draftId, title: titleInput }),
  run: (ctx, { id, title: chosen }) =>
    transact(ctx, async (tx): Promise<{ title: string }> => {
      const draft = await readDraftToChange(tx, { id });
      const title = chosen || titleOf(draft.text);
      await tx.db
        .update(drafts)
        .set({ title, named: Boolean(chosen) })
        .where(eq(drafts.id, id));
      if (title !== draft.title) {
        await tx.audit({
          action: "draft.renamed",
          subject: subjectOf(draft),
          summary: `Renamed “${draft.title}” to “${title}”`,
        });
      }
      return { title };
    }),
});
