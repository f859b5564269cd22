import { and, eq } from "drizzle-orm";
import { wrongDrafts } from "@/db/schema/impact";
import type { Transaction } from "../core";
import { liveApproval, overriddenBy } from "../drafts/approvals";
import { loadChecker } from "../drafts/checker";
import { type Draft, subjectOf } from "../drafts/draft";
import { failuresOf, newFailures } from "../drafts/failures";
import { recordVersion } from "../drafts/record-version";
import { readVersion, sameContent } from "../drafts/versions";

type Mark = typeof wrongDrafts.$inferSelect;

/** Checks its approved or published text again. A failure that it did not have before is put down to `cause`. */
export async function reassessDraft(tx: Transaction, draft: Draft, cause: string | null = null): Promise<void> {
  const check = await loadChecker(tx);
  const approval = await liveApproval(tx.db, draft);
  const marks = await tx.db.select().from(wrongDrafts).where(eq(wrongDrafts.draftId, draft.id));
  const markAt = (stage: Mark["stage"]): Mark | undefined => marks.find((mark) => mark.stage === stage);
  const watched = [
    { stage: "published", versionId: draft.publishedVersionId },
    // A voided approval leaves its mark, which is followed until the text is right again or is edited.
    { stage: "approved", versionId: approval?.versionId ?? markAt("approved")?.versionId },
  ] as const;

  for (const { stage, versionId } of watched) {
    if (!versionId) continue;
    const version = await readVersion(tx.db, versionId);
    const current = sameContent(version, draft);
    const checked = await check(version.text, version.audience);
    const failures = newFailures(checked.report, [
      ...failuresOf(version.report),
      ...(current ? overriddenBy(approval) : []),
    ]);
    const before = markAt(stage);
    const worse = newFailures({ extractions: failures }, before?.failures ?? []).length > 0;
    const changeId = worse ? cause : (before?.changeId ?? null);
    const changed = await updateMark(tx, draft, { stage, versionId, changeId, failures }, before);
    if (current && changed) await recordVersion(tx, draft, checked, "recheck");
    // The approval is of this same text, which needs no second mark.
    if (current) break;
  }
}

/** Resolves to whether the draft went from right to wrong, or back. */
async function updateMark(
  tx: Transaction,
  draft: Draft,
  mark: Omit<Mark, "draftId" | "since">,
  before: Mark | undefined,
): Promise<boolean> {
  const { stage, failures } = mark;
  const wrong = failures.length > 0;
  if (before)
    await tx.db.delete(wrongDrafts).where(and(eq(wrongDrafts.draftId, draft.id), eq(wrongDrafts.stage, stage)));
  if (wrong) {
    await tx.db
      .insert(wrongDrafts)
      .values({ ...mark, draftId: draft.id, since: before?.since ?? tx.now().toISOString() });
  }
  if (wrong === Boolean(before)) return false;
  await tx.audit({
    action: wrong ? "draft.made_wrong" : "draft.made_right",
    subject: subjectOf(draft),
    summary: `The ${stage} draft “${draft.title}” is ${wrong ? "now wrong" : "right again"}`,
    detail: wrong ? { "New failures": failures.length } : {},
  });
  return true;
}
