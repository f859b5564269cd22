"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import type { Asked } from "@/lib/generate";
import { ask } from "@/lib/services/ask/ask";

export async function submitQuestion(input: Parameters<typeof ask>[1]): Promise<ActionResult<Asked>> {
  return runAction((context) => ask(context, input));
}
