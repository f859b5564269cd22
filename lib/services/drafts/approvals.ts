import { and, eq, getTableColumns, isNull } from "drizzle-orm";
import { wrongDrafts } from "@/db/schema/impact";
import { approvals, type Override } from "@/db/schema/reviews";
import { draftVersions } from "@/db/schema/versions";
import type { Extraction } from "@/lib/engine";
import type { Database, Transaction } from "../core";
import { type Draft, subjectOf } from "./draft";
import { isPublishedAsItIs, sameContent } from "./versions";

export type Approval = typeof approvals.$inferSelect & Pick<Draft, "textHash" | "audience">;
type VoidReason = NonNullable<Approval["voidedFor"]>;

const VOID_REASONS: Record<VoidReason, string> = {
  edit: "the text was edited",
  audience: "the audience changed",
  new_failure: "a re-check found a new failure",
  superseded: "it was reviewed again",
};

/** The approval that holds for the draft's exact text and audience, if there is one. */
export async function liveApproval(
  db: Database,
  draft: Pick<Draft, "id" | "textHash" | "audience">,
): Promise<Approval | undefined> {
  const [approval] = await db
    .select({ ...getTableColumns(approvals), textHash: draftVersions.textHash, audience: draftVersions.audience })
    .from(approvals)
    .innerJoin(draftVersions, eq(draftVersions.id, approvals.versionId))
    .where(and(eq(approvals.draftId, draft.id), isNull(approvals.voidedAt)));
  return sameContent(approval, draft) ? approval : undefined;
}

export function overriddenBy(approval: Approval | undefined): Extraction[] {
  return approval?.overrides.map(({ failure }) => failure) ?? [];
}

export async function voidApproval(tx: Transaction, draft: Draft, reason: VoidReason): Promise<void> {
  const voided = await tx.db
    .update(approvals)
    .set({ voidedAt: tx.now().toISOString(), voidedFor: reason })
    .where(and(eq(approvals.draftId, draft.id), isNull(approvals.voidedAt)))
    .returning({ id: approvals.id });
  if (reason !== "new_failure") {
    await tx.db.delete(wrongDrafts).where(and(eq(wrongDrafts.draftId, draft.id), eq(wrongDrafts.stage, "approved")));
  }
  if (voided.length === 0) return;
  await tx.audit({
    action: "approval.voided",
    subject: subjectOf(draft),
    summary: `Voided the approval of “${draft.title}”: ${VOID_REASONS[reason]}`,
  });
}

/** Stores an approval of a version of the draft's current text. The caller audits it, and then settles the status. */
export async function grantApproval(
  tx: Transaction,
  draft: Draft,
  grant: { versionId: string; reviewId: string | null; overrides: Override[] },
): Promise<void> {
  await voidApproval(tx, draft, "superseded");
  await tx.db.insert(approvals).values({
    ...grant,
    id: crypto.randomUUID(),
    draftId: draft.id,
    approvedById: tx.actor.id,
    approvedByName: tx.actor.name,
    approvedAt: tx.now().toISOString(),
  });
  // A reviewer has now seen whatever made the published text wrong.
  if (await isPublishedAsItIs(tx.db, draft)) {
    await tx.db.delete(wrongDrafts).where(eq(wrongDrafts.draftId, draft.id));
  }
}
