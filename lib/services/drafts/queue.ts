import { and, desc, eq, getTableColumns, ne, sql } from "drizzle-orm";
import { reviews } from "@/db/schema/reviews";
import { draftVersions } from "@/db/schema/versions";
import type { Database, Transaction } from "../core";
import { type Draft, subjectOf } from "./draft";
import { leaksOf } from "./failures";
import { isHeldForLeak } from "./leak-hold";
import type { Version } from "./versions";

export type Review = typeof reviews.$inferSelect & Pick<Draft, "textHash" | "audience">;

/** The draft's newest review that was not withdrawn: among all of them, or among the decisions on one text. */
export async function latestReview(db: Database, draftId: string, decidedOn?: string): Promise<Review | undefined> {
  const [review] = await db
    .select({ ...getTableColumns(reviews), textHash: draftVersions.textHash, audience: draftVersions.audience })
    .from(reviews)
    .innerJoin(draftVersions, eq(draftVersions.id, reviews.versionId))
    .where(
      and(
        eq(reviews.draftId, draftId),
        ne(reviews.state, "withdrawn"),
        decidedOn ? and(ne(reviews.state, "open"), eq(draftVersions.textHash, decidedOn)) : undefined,
      ),
    )
    .orderBy(desc(sql`${reviews}.rowid`))
    .limit(1);
  return review;
}

/** Puts a version of the draft's current text in the queue. The caller then settles the status. */
export async function enqueue(
  tx: Transaction,
  draft: Draft,
  version: Version,
  queuedAt = tx.now().toISOString(),
): Promise<void> {
  const leaks = leaksOf(version.report).length > 0 || isHeldForLeak(draft);
  await tx.db.insert(reviews).values({
    id: crypto.randomUUID(),
    draftId: draft.id,
    versionId: version.id,
    state: "open",
    priority: leaks ? 0 : 1,
    fails: version.fails,
    requestedById: tx.actor.id,
    requestedByName: tx.actor.name,
    queuedAt,
  });
  await tx.audit({
    action: "draft.sent_for_review",
    subject: subjectOf(draft),
    summary: `Sent “${draft.title}” for review`,
    detail: { Version: version.number, Failures: version.fails },
  });
}

/** Takes the draft out of the queue. If it was there, resolves to when it joined. */
export async function dequeue(tx: Transaction, draft: Draft, why: string): Promise<string | undefined> {
  const [review] = await tx.db
    .update(reviews)
    .set({ state: "withdrawn", closedById: tx.actor.id, closedByName: tx.actor.name, closedAt: tx.now().toISOString() })
    .where(and(eq(reviews.draftId, draft.id), eq(reviews.state, "open")))
    .returning({ queuedAt: reviews.queuedAt });
  if (!review) return undefined;
  await tx.audit({
    action: "review.withdrawn",
    subject: subjectOf(draft),
    summary: `Took “${draft.title}” out of the review queue: ${why}`,
  });
  return review.queuedAt;
}
