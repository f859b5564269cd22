import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { reviews } from "@/db/schema/reviews";
import { ConflictError, type Database, NotFoundError, type Transaction } from "../core";

export type Review = typeof reviews.$inferSelect;
export type Decision = Exclude<Review["state"], "open" | "withdrawn">;

const LONGEST_REMARK = 2000;

export const reviewId = z.string();

/** A reason, a note or a comment. */
export function requiredRemark(whenEmpty: string): z.ZodType<string, string> {
  const tooLong = `Keep it to ${LONGEST_REMARK.toLocaleString("en-US")} characters.`;
  return z
    .string()
    .transform((text) => text.replaceAll("\0", "").trim())
    .pipe(z.string().min(1, whenEmpty).max(LONGEST_REMARK, tooLong));
}

export async function readReview(db: Database, id: string): Promise<Review> {
  const [review] = await db.select().from(reviews).where(eq(reviews.id, id));
  if (!review) throw new NotFoundError("That review does not exist.");
  return review;
}

const DECIDED: Record<Decision, string> = {
  approved: "approved this draft",
  rejected: "rejected this draft",
  changes_requested: "asked for changes to this draft",
};

function alreadyClosed({ state, closedByName }: Review): ConflictError {
  return new ConflictError(
    state === "open" || state === "withdrawn"
      ? "This draft was changed or taken back while you were reviewing it."
      : `${closedByName} has already ${DECIDED[state]}.`,
  );
}

export async function readOpenReview(db: Database, id: string): Promise<Review> {
  const review = await readReview(db, id);
  if (review.state !== "open") throw alreadyClosed(review);
  return review;
}

/**
 * Every decision is this one conditional update, so of two at once exactly one holds. Any change to the draft's text or
 * audience closes its review too, so a decision that holds is about what the reviewer saw.
 */
export async function closeReview(tx: Transaction, id: string, state: Decision, note?: string): Promise<Review> {
  const [closed] = await tx.db
    .update(reviews)
    .set({
      state,
      note,
      closedById: tx.actor.id,
      closedByName: tx.actor.name,
      closedAt: tx.now().toISOString(),
    })
    .where(and(eq(reviews.id, id), eq(reviews.state, "open")))
    .returning();
  if (!closed) throw alreadyClosed(await readReview(tx.db, id));
  return closed;
}
