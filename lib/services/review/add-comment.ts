import { z } from "zod";
import { draftComments } from "@/db/schema/drafts";
import { defineVerb, transact } from "../core";
import { draftId, readDraft, subjectOf } from "../drafts/draft";
import { requiredRemark } from "./review";

export type DraftComment = typeof draftComments.$inferSelect;

/** Comments belong to the draft, so one thread runs through all of its reviews. */
export const addComment = defineVerb({
  permission: "drafts.comment",
  input: z.object({ draftId, body: requiredRemark("Write a comment first.") }),
  run: (ctx, { draftId, body }) =>
    transact(ctx, async (tx): Promise<DraftComment> => {
      const draft = await readDraft(tx.db, draftId);
      const comment = {
        id: crypto.randomUUID(),
        draftId,
        authorId: tx.actor.id,
        authorName: tx.actor.name,
        createdAt: tx.now().toISOString(),
        body,
      };
      await tx.db.insert(draftComments).values(comment);
      await tx.audit({
        action: "draft.commented",
        subject: subjectOf(draft),
        summary: `Commented on “${draft.title}”`,
        detail: { Comment: body },
      });
      return comment;
    }),
});
