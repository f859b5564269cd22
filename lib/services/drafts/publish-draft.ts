import { eq } from "drizzle-orm";
import { drafts } from "@/db/schema/drafts";
import { wrongDrafts } from "@/db/schema/impact";
import { ConflictError, defineVerb, transact } from "../core";
import { checkToday } from "./checker";
import { clearanceOf } from "./clearance";
import { draftRef, readDraftToChange, subjectOf } from "./draft";
import { type DraftView, viewDraft } from "./draft-view";
import { dequeue } from "./queue";
import { recordVersion } from "./record-version";
import { settleStatus } from "./status";

/** Marks a cleared draft as published. From then on that version is watched for facts that make it wrong. */
export const publishDraft = defineVerb({
  permission: "drafts.publish",
  input: draftRef,
  async run(ctx, ref): Promise<DraftView> {
    const outcome = await transact(ctx, async (tx) => {
      const draft = await readDraftToChange(tx, ref);
      // Inside the transaction, so that no fact can change between the check and the mark.
      const checked = await checkToday(tx, draft);
      const version = await recordVersion(tx, draft, checked, "publish");
      const clearance = await clearanceOf(tx.db, draft, checked.report);
      if (!clearance.cleared) return { refusal: clearance.message };

      if (draft.status !== "published") {
        await dequeue(tx, draft, "it was cleared, and published");
        await tx.db
          .update(drafts)
          .set({ publishedVersionId: version.id, publishedAt: tx.now().toISOString() })
          .where(eq(drafts.id, draft.id));
        await tx.db.delete(wrongDrafts).where(eq(wrongDrafts.draftId, draft.id));
        await tx.audit({
          action: "draft.published",
          subject: subjectOf(draft),
          summary: `Marked “${draft.title}” as published`,
          detail: { Version: version.number, Audience: draft.audience, "Cleared by": clearance.by },
        });
        await settleStatus(tx, draft.id);
      }
      return { view: await viewDraft(tx, draft.id, checked.report) };
    });
    // Thrown after the commit, so that the check which refused it stays on record.
    if (!outcome.view) throw new ConflictError(outcome.refusal);
    return outcome.view;
  },
});
