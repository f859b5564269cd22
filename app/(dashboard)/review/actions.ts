"use server";

import { type ActionResult, runAction } from "@/lib/auth/request";
import type { Report } from "@/lib/engine";
import type { Context } from "@/lib/services/core";
import { addComment, type DraftComment } from "@/lib/services/review/add-comment";
import { approveDraft } from "@/lib/services/review/approve-draft";
import { checkCorrection } from "@/lib/services/review/check-correction";
import { findNeighbours } from "@/lib/services/review/list-queue";
import { rejectDraft, requestChanges } from "@/lib/services/review/return-draft";

/** The filters and the order of the queue that the reviewer is working through. */
type View = Record<string, unknown>;

/** The review to open next, or null when no other waits. */
type Onward = ActionResult<string | null>;

/** The next item is looked up after the decision, since other reviewers may have cleared some since the page loaded. */
function decide<Input extends { id: string }>(
  verb: (context: Context, input: Input) => Promise<void>,
  input: Input,
  view: View,
): Promise<Onward> {
  return runAction(async (context) => {
    await verb(context, input);
    return (await findNeighbours(context, { id: input.id, view })).onward;
  });
}

export async function approve(input: Parameters<typeof approveDraft>[1], view: View): Promise<Onward> {
  return decide(approveDraft, input, view);
}

export async function reject(input: Parameters<typeof rejectDraft>[1], view: View): Promise<Onward> {
  return decide(rejectDraft, input, view);
}

export async function askForChanges(input: Parameters<typeof requestChanges>[1], view: View): Promise<Onward> {
  return decide(requestChanges, input, view);
}

export async function recheck(input: Parameters<typeof checkCorrection>[1]): Promise<ActionResult<Report>> {
  return runAction((context) => checkCorrection(context, input));
}

export async function comment(input: Parameters<typeof addComment>[1]): Promise<ActionResult<DraftComment>> {
  return runAction((context) => addComment(context, input), { refresh: true });
}
