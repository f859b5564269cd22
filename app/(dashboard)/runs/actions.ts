"use server";

import { type ActionResult, runAction } from "@/lib/auth/request";
import { auditSavedRun } from "@/lib/services/agent-runs/audit-saved-run";
import { decideRun } from "@/lib/services/agent-runs/decide-run";

export async function decide(input: Parameters<typeof decideRun>[1]): Promise<ActionResult> {
  return runAction((context) => decideRun(context, input), { refresh: true });
}

export async function audit(id: string): Promise<ActionResult> {
  return runAction((context) => auditSavedRun(context, { id }), { refresh: true });
}
