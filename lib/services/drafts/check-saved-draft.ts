import { defineVerb, transact } from "../core";
import { readDeeply } from "../model/read-deeply";
import { checkToday } from "./checker";
import { draftRef, readDraftToChange } from "./draft";
import { type DraftView, viewDraft } from "./draft-view";
import { recordVersion } from "./record-version";

/** The Check button: makes a version of the saved text, with its report. With a model, it is a deep check. */
export const checkSavedDraft = defineVerb({
  permission: "drafts.write",
  input: draftRef,
  async run(ctx, ref): Promise<DraftView> {
    const draft = await readDraftToChange(ctx, ref);
    await readDeeply(ctx, draft);
    const checked = await checkToday(ctx, draft);
    return transact(ctx, async (tx) => {
      await recordVersion(tx, await readDraftToChange(tx, draft), checked, "check");
      return viewDraft(tx, draft.id, checked.report);
    });
  },
});
