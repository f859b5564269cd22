import { eq } from "drizzle-orm";
import { z } from "zod";
import { drafts } from "@/db/schema/drafts";
import { wrongDrafts } from "@/db/schema/impact";
import { defineVerb, transact } from "../core";
import { reassessDraft } from "../impact/reassess-draft";
import { draftId, readDraft, requireOwnDraft, subjectOf } from "./draft";
import { type DraftView, viewDraft } from "./draft-view";
import { dequeue } from "./queue";
import { settleStatus } from "./status";

/** Puts a draft away, or brings it back. An archived draft keeps its versions, and is no longer watched. */
export const archiveDraft = defineVerb({
  permission: "drafts.write",
  input: z.object({ id: draftId, archived: z.boolean().default(true) }),
  async run(ctx, { id, archived }): Promise<DraftView> {
    await transact(ctx, async (tx) => {
      const draft = await readDraft(tx.db, id);
      requireOwnDraft(tx, draft);
      if (draft.archived === archived) return;
      await tx.db.update(drafts).set({ archived }).where(eq(drafts.id, id));
      await tx.audit({
        action: archived ? "draft.archived" : "draft.restored",
        subject: subjectOf(draft),
        summary: `${archived ? "Archived" : "Restored"} “${draft.title}”`,
      });
      if (archived) {
        await dequeue(tx, draft, "it was archived");
        await tx.db.delete(wrongDrafts).where(eq(wrongDrafts.draftId, id));
      } else {
        await reassessDraft(tx, draft);
      }
      await settleStatus(tx, id);
    });
    return viewDraft(ctx, id);
  },
});
