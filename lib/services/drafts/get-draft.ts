import { z } from "zod";
import { defineVerb } from "../core";
import { draftId, findDraft } from "./draft";
import { type DraftView, viewDraft } from "./draft-view";

export const getDraft = defineVerb({
  permission: "drafts.read",
  input: z.object({ id: draftId }),
  run: (ctx, { id }) => viewDraft(ctx, id),
});

/** For the editor, whose draft has an id before it is first saved. */
export const getDraftIfSaved = defineVerb({
  permission: "drafts.read",
  input: z.object({ id: draftId }),
  run: async (ctx, { id }): Promise<DraftView | null> => ((await findDraft(ctx.db, id)) ? viewDraft(ctx, id) : null),
});
