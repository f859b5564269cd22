"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import { getAuditEntry, type AuditEntry } from "@/lib/services/audit/get-audit-entry";
import { verifyAudit, type Verification } from "@/lib/services/audit/verify-audit";

export async function verifyChain(): Promise<ActionResult<Verification>> {
  return runAction((context) => verifyAudit(context));
}

export async function openEntry(seq: number): Promise<ActionResult<AuditEntry>> {
  return runAction((context) => getAuditEntry(context, { seq }));
}
