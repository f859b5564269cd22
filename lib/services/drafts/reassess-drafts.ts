import { and, eq, isNotNull, isNull, or, type SQL, sql, type SQLWrapper } from "drizzle-orm";
import { approvals, drafts, draftVersionFacts, wrongDrafts } from "@/db/schema/drafts";
import type { Extraction } from "@/lib/engine";
import type { Database, Transaction } from "../core";
import { liveApproval, overriddenBy } from "./approvals";
import { type Checker, loadChecker } from "./checker";
import { type Draft, readDraft, subjectOf } from "./draft";
import { failuresOf, newFailures } from "./failures";
import { recordVersion } from "./record-version";
import { readVersion, sameContent } from "./versions";

type Mark = typeof wrongDrafts.$inferSelect;

/**
 * Re-checks approved and published drafts after the ground truth has changed, in the same transaction. Give
 * `revalued` only when nothing changed but the values of those facts: any other change can reach any draft.
 */
export async function reassessDrafts(
  tx: Transaction,
  change?: { revalued: readonly string[] },
): Promise<{ nowWrong: Pick<Draft, "id" | "title">[] }> {
  const watched = await watchedDrafts(tx.db, change?.revalued);
  if (watched.length === 0) return { nowWrong: [] };
  const check = await loadChecker(tx);
  const nowWrong = [];
  for (const draft of watched) if (await reassessDraft(tx, draft.id, check)) nowWrong.push(draft);
  return { nowWrong };
}

async function watchedDrafts(db: Database, keys?: readonly string[]): Promise<Pick<Draft, "id" | "title">[]> {
  const affected = (versionId: SQLWrapper): SQL =>
    keys
      ? sql`${versionId} in (select ${draftVersionFacts.versionId} from ${draftVersionFacts}
          where ${draftVersionFacts.factKey} in (select value from json_each(${JSON.stringify(keys)})))`
      : isNotNull(versionId);
  const approved = db
    .select({ id: approvals.draftId })
    .from(approvals)
    .where(and(isNull(approvals.voidedAt), affected(approvals.versionId)));
  const wrong = db.select({ id: wrongDrafts.draftId }).from(wrongDrafts);
  return db
    .select({ id: drafts.id, title: drafts.title })
    .from(drafts)
    .where(
      and(
        eq(drafts.archived, false),
        or(affected(drafts.publishedVersionId), sql`${drafts.id} in ${approved}`, sql`${drafts.id} in ${wrong}`),
      ),
    );
}

/** Resolves to whether the draft has become wrong in a way that it was not before. */
export async function reassessDraft(tx: Transaction, id: string, check: Checker): Promise<boolean> {
  const draft = await readDraft(tx.db, id);
  const approval = await liveApproval(tx.db, draft);
  const marks = await tx.db.select().from(wrongDrafts).where(eq(wrongDrafts.draftId, id));
  const markAt = (stage: Mark["stage"]): Mark | undefined => marks.find((mark) => mark.stage === stage);
  const watched = [
    { stage: "published", versionId: draft.publishedVersionId },
    // A voided approval leaves its mark, which is followed until the text is right again or is edited.
    { stage: "approved", versionId: approval?.versionId ?? markAt("approved")?.versionId },
  ] as const;

  let worse = false;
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
    const changed = await updateMark(tx, draft, { stage, versionId, failures }, before);
    worse ||= newFailures({ extractions: failures }, before?.failures ?? []).length > 0;
    if (current && changed) await recordVersion(tx, draft, checked, "recheck");
    // The approval is of this same text, which needs no second mark.
    if (current) break;
  }
  return worse;
}

/** Resolves to whether the draft went from right to wrong, or back. */
async function updateMark(
  tx: Transaction,
  draft: Draft,
  mark: { stage: Mark["stage"]; versionId: string; failures: Extraction[] },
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
