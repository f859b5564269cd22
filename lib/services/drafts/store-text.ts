import { eq } from "drizzle-orm";
import { drafts, draftTexts } from "@/db/schema/drafts";
import { type Audience, InputError, LimitError, MAX_DRAFT_BYTES } from "@/lib/engine";
import type { Transaction } from "../core";
import { voidApproval } from "./approvals";
import { type Draft, hashText, subjectOf } from "./draft";
import { dequeue } from "./queue";
import { settleStatus } from "./status";
import { titleOf } from "./title";

/** Unlike a check, a save takes an empty text. */
function assertStorable(text: string): void {
  if (Buffer.byteLength(text) > MAX_DRAFT_BYTES) {
    throw new LimitError("The draft is over the limit of 1 MB, so it cannot be saved. Split it into parts.");
  }
  if (text.includes("\0")) throw new InputError("The draft holds binary data, so it cannot be saved.");
}

export async function insertDraft(
  tx: Transaction,
  { id, text, audience, title }: { id?: string; text: string; audience: Audience; title?: string },
): Promise<Draft> {
  assertStorable(text);
  const now = tx.now().toISOString();
  const [row] = await tx.db
    .insert(drafts)
    .values({
      id: id ?? crypto.randomUUID(),
      title: title || titleOf(text),
      named: Boolean(title),
      authorId: tx.actor.id,
      authorName: tx.actor.name,
      audience,
      status: "unchecked",
      revision: 1,
      textHash: hashText(text),
      createdAt: now,
      updatedAt: now,
    })
    .returning();
  await tx.db.insert(draftTexts).values({ draftId: row.id, text });
  await tx.audit({
    action: "draft.created",
    subject: subjectOf(row),
    summary: `Started the draft “${row.title}”`,
    detail: { Audience: audience },
  });
  return { ...row, text };
}

/** Every change of a draft's text comes through here: it voids the approval, and ends a review that is still open. */
export async function replaceText(tx: Transaction, draft: Draft, text: string): Promise<Draft> {
  assertStorable(text);
  const textHash = hashText(text);
  if (textHash === draft.textHash) return draft;
  const changes = { textHash, revision: draft.revision + 1, title: draft.named ? draft.title : titleOf(text) };
  await tx.db.update(drafts).set(changes).where(eq(drafts.id, draft.id));
  await tx.db.update(draftTexts).set({ text }).where(eq(draftTexts.draftId, draft.id));
  await voidApproval(tx, draft, "edit");
  await dequeue(tx, draft, "the text was edited");
  return { ...draft, ...changes, text, status: await settleStatus(tx, draft.id) };
}
