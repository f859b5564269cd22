import { and, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { draftComments, drafts } from "@/db/schema/drafts";
import { reviews } from "@/db/schema/reviews";
import { draftVersions } from "@/db/schema/versions";
import type { Audience } from "@/lib/engine";
import { type Context, matchesSearch } from "../core";
import { audienceInput } from "../drafts/draft";
import type { Review } from "./review";

/**
 * Why a draft is in the queue. A held draft has no failure, but a claim that a person must verify. A flagged one is
 * internal, so its failures do not block it.
 */
const CAUSES = ["leak", "blocked", "held", "flagged", "second_look"] as const;
export type Cause = (typeof CAUSES)[number];

const cause = sql<Cause>`case
  when ${reviews.priority} = 0 then 'leak'
  when ${reviews.fails} > 0 then iif(${draftVersions.blocksPublish}, 'blocked', 'flagged')
  else iif(${draftVersions.blocksPublish}, 'held', 'second_look') end`;

export const QUEUE_FILTERS = { cause: z.enum(CAUSES), audience: audienceInput, author: z.enum(["me", "others"]) };

type Filters = { q: string } & Partial<z.output<z.ZodObject<typeof QUEUE_FILTERS>>>;

export interface ReviewRow extends Pick<Review, "id" | "state" | "fails" | "queuedAt" | "closedAt" | "closedByName"> {
  title: string;
  authorName: string;
  audience: Audience;
  cause: Cause;
  comments: number;
}

const ROW = {
  id: reviews.id,
  state: reviews.state,
  fails: reviews.fails,
  queuedAt: reviews.queuedAt,
  closedAt: reviews.closedAt,
  closedByName: reviews.closedByName,
  title: drafts.title,
  authorName: drafts.authorName,
  audience: draftVersions.audience,
  cause,
  comments: sql<number>`(select count(*) from ${draftComments} where ${draftComments.draftId} = ${reviews.draftId})`,
};

// The return type is Drizzle's builder, which has no name that could be written here.
export function selectReviews({ db, actor }: Context, filters: Filters, ...conditions: (SQL | undefined)[]) {
  return db
    .select(ROW)
    .from(reviews)
    .innerJoin(drafts, eq(drafts.id, reviews.draftId))
    .innerJoin(draftVersions, eq(draftVersions.id, reviews.versionId))
    .where(
      and(
        ...conditions,
        filters.cause && eq(cause, filters.cause),
        filters.audience && eq(draftVersions.audience, filters.audience),
        filters.author && sql`(${drafts.authorId} = ${actor.id}) = ${filters.author === "me" ? 1 : 0}`,
        matchesSearch(filters.q, drafts.title, drafts.authorName),
      ),
    );
}
