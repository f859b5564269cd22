import { defineVerb, transact } from "../core";
import { checkToday } from "./checker";
import { draftRef, readDraftToChange } from "./draft";
import { type DraftView, viewDraft } from "./draft-view";
import { enqueue } from "./queue";
import { recordVersion } from "./record-version";
import { settleStatus } from "./status";

/** Checks the draft and puts it in the queue. Sending it twice leaves it where it is. */
export const sendForReview = defineVerb({
  permission: "drafts.write",
  input: draftRef,
  async run(ctx, ref): Promise<DraftView> {
    const seen = await readDraftToChange(ctx, ref);
    const checked = await checkToday(ctx, seen);
    return transact(ctx, async (tx) => {
      const draft = await readDraftToChange(tx, seen);
      if (draft.status !== "in_review") {
        await enqueue(tx, draft, await recordVersion(tx, draft, checked, "review"));
        await settleStatus(tx, draft.id);
      }
      return viewDraft(tx, draft.id, checked.report);
    });
  },
});
