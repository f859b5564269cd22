import { z } from "zod";
import type { Override } from "@/db/schema/reviews";
import type { Report } from "@/lib/engine";
import { ConflictError, type Context, defineVerb, ForbiddenError, transact, type Transaction } from "../core";
import { grantApproval } from "../drafts/approvals";
import { checkToday } from "../drafts/checker";
import { type Draft, readDraft, subjectOf } from "../drafts/draft";
import { failureId, failuresOf } from "../drafts/failures";
import { recordVersion } from "../drafts/record-version";
import { settleStatus } from "../drafts/status";
import { replaceText } from "../drafts/store-text";
import { readDeeply } from "../model/read-deeply";
import { findReading, type Subject } from "../model/readings";
import { closeReview, readOpenReview, requiredRemark, reviewId } from "./review";
import { selfApprovalOf } from "./self-approval";

const overrideInput = z.object({
  /** The failure as the reviewer saw it. The same words failing for another reason are not covered. */
  failure: z.object({ start: z.number().int(), end: z.number().int(), reason: z.string().nullable() }),
  reason: requiredRemark("Give a reason for each failure that you override."),
});

type GivenOverride = z.output<typeof overrideInput>;

/**
 * Approves a draft with every failure resolved. `text` is the draft with the reviewer's fixes and edits, and
 * `overrides` point into that text. It is checked again here, and nothing changes unless all that fails is overridden.
 */
export const approveDraft = defineVerb({
  permission: "review.decide",
  input: z.object({
    id: reviewId,
    text: z.string().optional(),
    overrides: z.array(overrideInput).default([]),
  }),
  async run(ctx, { id, text, overrides: given }): Promise<void> {
    const sent = await readDraft(ctx.db, (await readOpenReview(ctx.db, id)).draftId);
    await requireMayApprove(ctx, sent);
    const corrected = { text: text ?? sent.text, audience: sent.audience };
    const edited = corrected.text !== sent.text;
    if (edited) await repeatDeepCheck(ctx, corrected);

    await transact(ctx, async (tx) => {
      const review = await closeReview(tx, id, "approved");
      // Inside the transaction, so that no fact can change between the check and the approval that records it.
      const checked = await checkToday(tx, corrected);
      const overrides = coverFailures(checked.report, given);

      const draft = await replaceText(tx, await readDraft(tx.db, review.draftId), corrected.text);
      if (edited) {
        await tx.audit({
          action: "review.text_corrected",
          subject: subjectOf(draft),
          summary: `Corrected the text of “${draft.title}” in review`,
        });
      }
      const version = await recordVersion(tx, draft, checked, "review");
      await grantApproval(tx, draft, { versionId: version.id, reviewId: id, overrides });
      await auditApproval(tx, draft, version.number, overrides);
      await settleStatus(tx, draft.id);
    });
  },
});

async function requireMayApprove(ctx: Context, draft: Draft): Promise<void> {
  if ((await selfApprovalOf(ctx, draft)) !== "refused") return;
  throw new ForbiddenError(
    "Nobody approves their own draft. Ask another reviewer, or have an admin allow it in Settings for a team of one.",
  );
}

/**
 * What a model found is on record for the old text only, and an edit must not make it vanish. If the model cannot
 * answer, the reviewer is told once, and may then approve without it.
 */
async function repeatDeepCheck(ctx: Context, corrected: Subject): Promise<void> {
  const failure = async (): Promise<unknown> => (await findReading(ctx.db, corrected))?.reading.failure;
  const alreadyTold = await failure();
  await readDeeply(ctx, corrected);
  if (alreadyTold || !(await failure())) return;
  throw new ConflictError("The deep check of the corrected text did not finish. Approve again to go on without it.");
}

/** Pairs each failure with its reason. An override of what no longer fails is dropped. */
function coverFailures(report: Report, given: readonly GivenOverride[]): Override[] {
  const reasons = new Map(given.map(({ failure, reason }) => [failureId(failure), reason]));
  return failuresOf(report).map((failure) => {
    const reason = reasons.get(failureId(failure));
    if (reason) return { failure, reason };
    throw new ConflictError(
      `“${failure.value}” on line ${failure.line} still fails. Accept its fix, edit it, or override it with a reason.`,
    );
  });
}

async function auditApproval(
  tx: Transaction,
  draft: Draft,
  version: number,
  overrides: readonly Override[],
): Promise<void> {
  const subject = subjectOf(draft);
  for (const { failure, reason } of overrides) {
    await tx.audit({
      action: "review.failure_overridden",
      subject,
      summary: `Overrode the failure of “${failure.value}” in “${draft.title}”`,
      detail: { Line: failure.line, Failure: failure.explanation, Reason: reason },
    });
  }
  if (draft.authorId === tx.actor.id) {
    await tx.audit({
      action: "review.self_approval_used",
      subject,
      summary: `Reviewed their own draft “${draft.title}”, as the team settings allow`,
    });
  }
  await tx.audit({
    action: "review.approved",
    subject,
    summary: `Approved “${draft.title}”`,
    detail: {
      Version: version,
      Audience: draft.audience,
      "Text hash": draft.textHash,
      Overrides: overrides.length,
    },
  });
}
