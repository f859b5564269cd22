import { eq } from "drizzle-orm";
import { drafts } from "@/db/schema/drafts";
import type { Database, Transaction } from "../core";
import { liveApproval } from "./approvals";
import { type Draft, type DraftStatus, readDraft } from "./draft";
import { isHeldForLeak } from "./leak-hold";
import { latestReview } from "./queue";
import { isPublishedAsItIs, latestVersion, sameContent, type VersionSummary } from "./versions";

async function statusOf(db: Database, draft: Draft, checked: VersionSummary | undefined): Promise<DraftStatus> {
  if ((await latestReview(db, draft.id))?.state === "open") return "in_review";
  if (await isPublishedAsItIs(db, draft)) return "published";
  if (await liveApproval(db, draft)) return "approved";
  const decision = (await latestReview(db, draft.id, draft.textHash))?.state;
  if (decision === "rejected" || decision === "changes_requested") return decision;
  if (!checked) return "unchecked";
  if (checked.blocksPublish || isHeldForLeak(draft)) return "blocked";
  return checked.fails > 0 ? "flagged" : "ready";
}

/** Brings the draft's row in line with its versions, reviews and approval. Every change to those ends with this. */
export async function settleStatus(tx: Transaction, draftId: string): Promise<DraftStatus> {
  const draft = await readDraft(tx.db, draftId);
  const latest = await latestVersion(tx.db, draftId);
  const checked = sameContent(latest, draft) ? latest : undefined;
  const status = await statusOf(tx.db, draft, checked);
  await tx.db
    .update(drafts)
    .set({ status, fails: checked?.fails ?? null, updatedAt: tx.now().toISOString() })
    .where(eq(drafts.id, draftId));
  return status;
}
