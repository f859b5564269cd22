import { z } from "zod";
import { defineVerb, NotFoundError, transact } from "../core";
import { audienceInput, findDraft, hashText, requireEditable } from "./draft";
import { insertDraft, replaceText } from "./store-text";

export type SaveResult = { revision: number; title: string } | { conflict: { text: string; revision: number } };

/**
 * Autosave: stores the text and checks nothing. `revision` is the one that the text was written on top of, and 0
 * starts the draft. Repeating a save is harmless. One that would overwrite another gets the other's text instead.
 */
export const saveDraft = defineVerb({
  permission: "drafts.write",
  input: z.object({
    id: z.uuid(),
    text: z.string(),
    revision: z.number().int().min(0),
    /** Read only when the draft is started. */
    audience: audienceInput.default("external"),
  }),
  run: (ctx, { id, text, revision, audience }) =>
    transact(ctx, async (tx): Promise<SaveResult> => {
      const draft = await findDraft(tx.db, id);
      if (draft) {
        requireEditable(tx, draft);
        if (draft.revision !== revision && draft.textHash !== hashText(text)) {
          return { conflict: { text: draft.text, revision: draft.revision } };
        }
      } else if (revision > 0) {
        throw new NotFoundError("This draft was deleted. Copy your text into a new one to keep it.");
      }
      const saved = draft ? await replaceText(tx, draft, text) : await insertDraft(tx, { id, text, audience });
      return { revision: saved.revision, title: saved.title };
    }),
});
