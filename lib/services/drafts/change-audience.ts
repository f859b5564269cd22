import { eq } from "drizzle-orm";
import { drafts } from "@/db/schema/drafts";
import { type Context, defineVerb, transact } from "../core";
import { voidApproval } from "./approvals";
import { checkToday } from "./checker";
import { audienceInput, type Draft, draftRef, readDraftToChange, subjectOf } from "./draft";
import { type DraftView, viewDraft } from "./draft-view";
import { leaksOf } from "./failures";
import { dequeue, enqueue } from "./queue";
import { recordVersion } from "./record-version";
import { settleStatus } from "./status";

/** Audited, and checked again. It voids an approval, and a draft that was in the queue keeps its place there. */
export const changeAudience = defineVerb({
  permission: "drafts.write",
  input: draftRef.extend({ audience: audienceInput }),
  async run(ctx, { audience, ...ref }): Promise<DraftView> {
    const seen = await readDraftToChange(ctx, ref);
    if (seen.audience === audience) return viewDraft(ctx, seen.id);
    const checked = seen.text.trim() ? await checkToday(ctx, { text: seen.text, audience }) : undefined;
    const leaked = audience !== "external" && (seen.leaked || (await isLeaking(ctx, seen)));

    return transact(ctx, async (tx) => {
      const draft = { ...(await readDraftToChange(tx, seen)), audience, leaked };
      await tx.db.update(drafts).set({ audience, leaked }).where(eq(drafts.id, draft.id));
      await tx.audit({
        action: "draft.audience_changed",
        subject: subjectOf(draft),
        summary: `Changed the audience of “${draft.title}” to ${audience}`,
        detail: {
          Audience: { from: seen.audience, to: audience },
          ...(leaked && { Leak: "It held internal values while external" }),
        },
      });
      await voidApproval(tx, draft, "audience");
      const queuedAt = await dequeue(tx, draft, "the audience changed");
      const version = checked && (await recordVersion(tx, draft, checked, "audience"));
      if (version && queuedAt) await enqueue(tx, draft, version, queuedAt);
      await settleStatus(tx, draft.id);
      return viewDraft(tx, draft.id, checked?.report);
    });
  },
});

async function isLeaking(ctx: Context, draft: Draft): Promise<boolean> {
  if (draft.audience !== "external" || !draft.text.trim()) return false;
  return leaksOf((await checkToday(ctx, draft)).report).length > 0;
}
