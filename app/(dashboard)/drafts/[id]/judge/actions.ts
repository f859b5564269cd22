"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import { judgeDraft, type JudgedDraft } from "@/lib/services/judge/judge-draft";

export async function selfCheck(id: string): Promise<ActionResult<JudgedDraft>> {
  return runAction((context) => judgeDraft(context, { id, selfcheck: true }));
}
