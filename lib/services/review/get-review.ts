import { and, asc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { draftComments } from "@/db/schema/drafts";
import { approvals, reviews } from "@/db/schema/reviews";
import { draftVersionFacts } from "@/db/schema/versions";
import type { Report } from "@/lib/engine";
import { type Context, defineVerb } from "../core";
import { checkToday } from "../drafts/checker";
import { type Draft, readDraft } from "../drafts/draft";
import { leaksOf } from "../drafts/failures";
import { isHeldForLeak } from "../drafts/leak-hold";
import { readVersion, type Version } from "../drafts/versions";
import { loadTruth, loadVersion } from "../truth/load-truth";
import { factName } from "../truth/naming";
import type { DraftComment } from "./add-comment";
import { readReview, type Review, reviewId } from "./review";
import { type SelfApproval, selfApprovalOf } from "./self-approval";

export interface FactOnRecord {
  key: string;
  name: string;
  version: number;
  changedSince: boolean;
}

export interface ApprovalView extends Pick<typeof approvals.$inferSelect, "overrides" | "voidedFor"> {
  version: Pick<Version, "number" | "text" | "report">;
  facts: FactOnRecord[];
}

export interface ReviewView extends Review {
  draft: Pick<Draft, "id" | "title" | "authorName">;
  sent: Pick<Version, "number" | "text" | "audience" | "fails">;
  /** Today's check while the review is open, since the facts may have moved on. Afterwards, the report as it was sent. */
  report: Report;
  /** For a draft that waits because it leaked before it was made confidential: the words that are internal. */
  heldForLeaks: string[] | null;
  selfApproval: SelfApproval;
  approval: ApprovalView | null;
  /** For a closed review: the one in which the draft waits now, if it does. */
  reopenedAs: string | null;
  comments: DraftComment[];
}

export const getReview = defineVerb({
  permission: "review.read",
  input: z.object({ id: reviewId }),
  async run(ctx, { id }): Promise<ReviewView> {
    const { db } = ctx;
    const review = await readReview(db, id);
    const draft = await readDraft(db, review.draftId);
    const { number, text, audience, fails, report } = await readVersion(db, review.versionId);
    const [open] = await db
      .select({ id: reviews.id })
      .from(reviews)
      .where(and(eq(reviews.draftId, draft.id), eq(reviews.state, "open")));
    return {
      ...review,
      draft: { id: draft.id, title: draft.title, authorName: draft.authorName },
      sent: { number, text, audience, fails },
      report: review.state === "open" ? (await checkToday(ctx, { text, audience })).report : report,
      heldForLeaks: review.state === "open" && isHeldForLeak(draft) ? await internalWords(ctx, text) : null,
      selfApproval: await selfApprovalOf(ctx, draft),
      approval: await approvalOf(ctx, review),
      reopenedAs: open && open.id !== id ? open.id : null,
      comments: await db
        .select()
        .from(draftComments)
        .where(eq(draftComments.draftId, draft.id))
        .orderBy(asc(draftComments.createdAt), sql`rowid`),
    };
  },
});

async function internalWords(ctx: Context, text: string): Promise<string[]> {
  const { report } = await checkToday(ctx, { text, audience: "external" });
  return [...new Set(leaksOf(report).map(({ value }) => value))];
}

async function approvalOf(ctx: Context, review: Review): Promise<ApprovalView | null> {
  const [approval] = await ctx.db
    .select()
    .from(approvals)
    .where(and(eq(approvals.draftId, review.draftId), eq(approvals.reviewId, review.id)));
  if (!approval) return null;
  const { number, text, report } = await readVersion(ctx.db, approval.versionId);
  return {
    overrides: approval.overrides,
    voidedFor: approval.voidedFor,
    version: { number, text, report },
    facts: await factsOnRecord(ctx, approval.versionId),
  };
}

async function factsOnRecord(ctx: Context, versionId: string): Promise<FactOnRecord[]> {
  const { versions } = await loadTruth(ctx);
  const rows = await ctx.db.select().from(draftVersionFacts).where(eq(draftVersionFacts.versionId, versionId));
  const facts: FactOnRecord[] = [];
  for (const { factKey: key, factVersion: version } of rows) {
    if (version === null) continue;
    const then = await loadVersion(ctx, { kind: "fact", key }, version);
    const name = factName(key, then?.kind === "fact" ? then.entry : {});
    facts.push({ key, name, version, changedSince: versions.get(key) !== version });
  }
  return facts;
}
