import { asc, desc, eq, sql } from "drizzle-orm";
import { draftComments } from "@/db/schema/drafts";
import { wrongDrafts } from "@/db/schema/impact";
import { approvals } from "@/db/schema/reviews";
import type { Report } from "@/lib/engine";
import type { Context } from "../core";
import { checkToday } from "./checker";
import { type Clearance, clearanceOf } from "./clearance";
import { type Draft, mayChange, readDraft } from "./draft";
import { latestReview, type Review } from "./queue";
import { latestVersion, sameContent } from "./versions";

/** A draft, and where it stands today. */
export interface DraftView extends Draft {
  /** The viewer is its author, or may change other people's drafts. */
  mayChange: boolean;
  /** Today's check, and what follows from it. Null for an empty draft. */
  report: Report | null;
  clearance: Clearance | null;
  /** `current` says whether that version has the draft's text and audience. */
  latestVersion: { number: number; createdAt: string; current: boolean } | null;
  review: Review | null;
  /** The newest approval, which may have been voided. */
  approval: typeof approvals.$inferSelect | null;
  comments: (typeof draftComments.$inferSelect)[];
  wrong: (typeof wrongDrafts.$inferSelect)[];
}

/** A caller that has just checked the draft passes that report, to save checking it again. */
export async function viewDraft(ctx: Context, id: string, justChecked?: Report): Promise<DraftView> {
  const { db } = ctx;
  const draft = await readDraft(db, id);
  const report = justChecked ?? (draft.text.trim() ? (await checkToday(ctx, draft)).report : null);
  const latest = await latestVersion(db, id);
  const [approval] = await db
    .select()
    .from(approvals)
    .where(eq(approvals.draftId, id))
    .orderBy(desc(sql`rowid`))
    .limit(1);
  return {
    ...draft,
    mayChange: mayChange(ctx, draft),
    report,
    clearance: report && (await clearanceOf(db, draft, report)),
    latestVersion: latest
      ? { number: latest.number, createdAt: latest.createdAt, current: sameContent(latest, draft) }
      : null,
    review: (await latestReview(db, id)) ?? null,
    approval: approval ?? null,
    comments: await db
      .select()
      .from(draftComments)
      .where(eq(draftComments.draftId, id))
      .orderBy(asc(draftComments.createdAt)),
    wrong: await db.select().from(wrongDrafts).where(eq(wrongDrafts.draftId, id)),
  };
}
