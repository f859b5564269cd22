import { ConflictError, defineVerb, transact } from "../core";
import { draftRef, readDraftToChange } from "./draft";
import { type DraftView, viewDraft } from "./draft-view";
import { dequeue } from "./queue";
import { settleStatus } from "./status";

export const withdrawFromReview = defineVerb({
  permission: "drafts.write",
  input: draftRef,
  async run(ctx, ref): Promise<DraftView> {
    await transact(ctx, async (tx) => {
      const draft = await readDraftToChange(tx, ref);
      if (!(await dequeue(tx, draft, "it was withdrawn"))) {
        throw new ConflictError("This draft is no longer waiting for review.");
      }
      await settleStatus(tx, draft.id);
    });
    return viewDraft(ctx, ref.id);
  },
});
