import { z } from "zod";
import { type Context, defineVerb, transact } from "../core";
import { voidApproval } from "../drafts/approvals";
import { readDraft, subjectOf } from "../drafts/draft";
import { settleStatus } from "../drafts/status";
import { closeReview, type Decision, requiredRemark, reviewId } from "./review";

type Refusal = Exclude<Decision, "approved">;

const SUMMARIES: Record<Refusal, string> = { rejected: "Rejected", changes_requested: "Asked for changes to" };

function returnToAuthor(ctx: Context, state: Refusal, { id, note }: { id: string; note: string }): Promise<void> {
  return transact(ctx, async (tx) => {
    const review = await closeReview(tx, id, state, note);
    const draft = await readDraft(tx.db, review.draftId);
    await tx.audit({
      action: `review.${state}`,
      subject: subjectOf(draft),
      summary: `${SUMMARIES[state]} “${draft.title}”`,
      detail: { Note: note },
    });
    // An approved draft can be sent for a second look, and the later decision is the one that counts.
    await voidApproval(tx, draft, "superseded");
    await settleStatus(tx, draft.id);
  });
}

/** The text cannot be published as it is, even if it later passes the check. */
export const rejectDraft = defineVerb({
  permission: "review.decide",
  input: z.object({ id: reviewId, note: requiredRemark("Tell the author why.") }),
  run: (ctx, input) => returnToAuthor(ctx, "rejected", input),
});

export const requestChanges = defineVerb({
  permission: "review.decide",
  input: z.object({ id: reviewId, note: requiredRemark("Tell the author what to change.") }),
  run: (ctx, input) => returnToAuthor(ctx, "changes_requested", input),
});
