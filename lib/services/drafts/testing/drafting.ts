import { and, eq } from "drizzle-orm";
import { reviews } from "@/db/schema/reviews";
import type { Audience } from "@/lib/engine";
import { type Context, transact } from "../../core";
import { grantApproval } from "../approvals";
import { readDraft } from "../draft";
import { failuresOf } from "../failures";
import { saveDraft } from "../save-draft";
import { settleStatus } from "../status";
import { readVersion } from "../versions";

export async function writeDraft(author: Context, text: string, audience: Audience = "external") {
  const id = crypto.randomUUID();
  await saveDraft(author, { id, text, audience, revision: 0 });
  return { id };
}

/** Closes the draft's open review. An approval overrides every failure of the version that was sent. */
export function decide(
  reviewer: Context,
  id: string,
  state: "approved" | "rejected" | "changes_requested",
  note?: string,
) {
  return transact(reviewer, async (tx) => {
    const [review] = await tx.db
      .update(reviews)
      .set({ state, note, closedByName: tx.actor.name, closedAt: tx.now().toISOString() })
      .where(and(eq(reviews.draftId, id), eq(reviews.state, "open")))
      .returning();
    if (state === "approved") {
      const { report } = await readVersion(tx.db, review.versionId);
      const overrides = failuresOf(report).map((failure) => ({ failure, reason: "Confirmed with finance." }));
      await grantApproval(tx, await readDraft(tx.db, id), {
        versionId: review.versionId,
        reviewId: review.id,
        overrides,
      });
    }
    await settleStatus(tx, id);
  });
}
