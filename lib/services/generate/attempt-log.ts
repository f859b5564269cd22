import { and, asc, eq } from "drizzle-orm";
import { auditLog } from "@/db/schema/audit";
import type { Report } from "@/lib/engine";
import type { Attempt } from "@/lib/generate";
import type { AuditEvent, Database, Transaction } from "../core";

const GENERATED = "draft.generated";

/** An attempt as the audit log keeps it. The keys are shown to people, and read back from old entries. */
interface AttemptDetail {
  Model: string;
  Tokens?: string;
  Problem?: string;
  Text: string;
  Prompt: string;
  Report?: Report;
}

export interface LoggedAttempt {
  model: string;
  text: string;
  /** Null for an attempt that was interrupted, which has a problem instead. */
  report: Report | null;
  problem: string | null;
}

export function attemptDetail({ prompt, text, report, call, error }: Attempt, model: string): AttemptDetail {
  const tokens = call?.tokens;
  return {
    Model: model,
    Tokens:
      tokens && `${tokens.input + tokens.cache_write} in, ${tokens.cache_read} from the cache, ${tokens.output} out`,
    Problem: error?.message,
    Text: text,
    Prompt: [prompt.reference, prompt.instructions, prompt.message].filter(Boolean).join("\n\n"),
    Report: report ?? undefined,
  };
}

export function attemptOutcome({ report }: Attempt): string {
  if (!report) return "interrupted";
  if (report.fails > 0) return `${report.fails} ${report.fails === 1 ? "failure" : "failures"}`;
  return report.blocks_publish ? "held" : "passed";
}

export async function logAttempts(
  tx: Transaction,
  subject: AuditEvent["subject"],
  attempts: Attempt[],
  model: string,
): Promise<void> {
  for (const [index, attempt] of attempts.entries()) {
    await tx.audit({
      action: GENERATED,
      subject,
      summary: `Generated a draft, ${index === 0 ? "first" : "second"} attempt: ${attemptOutcome(attempt)}`,
      detail: attemptDetail(attempt, model),
    });
  }
}

/** The audit log is the only copy, so a reviewer sees what the hash chain vouches for. */
export async function readAttempts(db: Database, draftId: string): Promise<LoggedAttempt[]> {
  const rows = await db
    .select({ detail: auditLog.detail })
    .from(auditLog)
    .where(and(eq(auditLog.subjectType, "draft"), eq(auditLog.subjectId, draftId), eq(auditLog.action, GENERATED)))
    .orderBy(asc(auditLog.seq));
  return rows.map((row) => {
    const { Model, Text, Report, Problem }: AttemptDetail = JSON.parse(row.detail);
    return { model: Model, text: Text, report: Report ?? null, problem: Problem ?? null };
  });
}
