import { and, eq } from "drizzle-orm";
import { reviews } from "@/db/schema/reviews";
import type { Audience } from "@/lib/engine";
import type { Context } from "../../core";
import { failuresOf } from "../../drafts/failures";
import { sendForReview } from "../../drafts/send-for-review";
import { writeDraft } from "../../drafts/testing/drafting";
import { createWorkspace } from "../../testing/workspace";
import { importTruth } from "../../truth/import-truth";
import { checkCorrection } from "../check-correction";
import { getReview } from "../get-review";

const TRUTH = {
  static: { company_name: "Wrenfold", named_clients_internal_only: ["Caldmoor Pet Hospitals"] },
  dynamic: {
    current_arr: { value: "$4.6M", as_of: "2026-09-30" },
    headcount: { value: 34, as_of: "2026-09-30" },
  },
};

export const RIGHT = "Our ARR is $4.6M.";
export const WRONG = "Our ARR is $5.5M.";
export const UNVERIFIED = "We run 19 warehouses.";
export const LEAK = "Our newest customer is Caldmoor Pet Hospitals.";

export async function workspaceWithTruth() {
  const workspace = await createWorkspace();
  await importTruth(workspace.admin, { name: "truth.json", content: JSON.stringify(TRUTH) });
  return workspace;
}

export async function openReviewOf({ db }: Context, draftId: string) {
  const [review] = await db
    .select()
    .from(reviews)
    .where(and(eq(reviews.draftId, draftId), eq(reviews.state, "open")));
  return review.id;
}

/** Writes a draft and sends it for review. `id` is the review's. */
export async function submit(author: Context, text: string, audience: Audience = "external") {
  const draft = await writeDraft(author, text, audience);
  await sendForReview(author, draft);
  return { id: await openReviewOf(author, draft.id), draft };
}

/** An override for each failure of the draft, or of a corrected text. */
export async function overrideAll(reviewer: Context, id: string, text?: string) {
  const report = text ? await checkCorrection(reviewer, { id, text }) : (await getReview(reviewer, { id })).report;
  return failuresOf(report).map((failure) => ({ failure, reason: "Confirmed with finance." }));
}
