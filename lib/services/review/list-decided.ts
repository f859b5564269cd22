import { notInArray, sql } from "drizzle-orm";
import { z } from "zod";
import { reviews } from "@/db/schema/reviews";
import { defineVerb, listInput, type Page, readPage } from "../core";
import { QUEUE_FILTERS, type ReviewRow, selectReviews } from "./queue-rows";

/** Past decisions, newest first. */
export const listDecided = defineVerb({
  permission: "review.read",
  input: listInput({
    sorts: ["decided"],
    filters: { ...QUEUE_FILTERS, decision: z.enum(["approved", "changes_requested", "rejected"]) },
  }),
  run: (ctx, query): Promise<Page<ReviewRow>> => {
    // The plus keeps SQLite on the index that has the order, rather than sorting every review in that state.
    const decided = query.decision
      ? sql`+${reviews.state} = ${query.decision}`
      : notInArray(reviews.state, ["open", "withdrawn"]);
    return readPage(ctx.db, query, {
      select: () => selectReviews(ctx, query, decided),
      orders: { decided: [reviews.closedAt, reviews.id] },
    });
  },
});
