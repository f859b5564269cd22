import { z } from "zod";
import type { Report } from "@/lib/engine";
import { defineVerb } from "../core";
import { checkToday } from "../drafts/checker";
import { readDraft } from "../drafts/draft";
import { readOpenReview, reviewId } from "./review";

/** Checks a reviewer's working copy of a draft. Nothing is stored until they approve it. */
export const checkCorrection = defineVerb({
  permission: "review.read",
  input: z.object({ id: reviewId, text: z.string() }),
  async run(ctx, { id, text }): Promise<Report> {
    const { audience } = await readDraft(ctx.db, (await readOpenReview(ctx.db, id)).draftId);
    return (await checkToday(ctx, { text, audience })).report;
  },
});
