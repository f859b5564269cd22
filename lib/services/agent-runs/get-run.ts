import { z } from "zod";
import type { RunClaim, RunReport, Signal } from "@/lib/agent-runs";
import type { AuditBrief } from "@/lib/agent-runs/audit/audit-brief";
import { MAX_TIMELINE_ENTRIES, type TimelineEntry } from "@/lib/agent-runs/timeline";
import { hasModelKey } from "@/lib/model";
import { can, defineVerb } from "../core";
import { type SelfApproval, selfApprovalOf } from "../review/self-approval";
import { readRecord, readRun, type Run, runId } from "./run";

const PAGE_SIZE = 60;
const SIGNALS_LISTED = 8;
const SHORT_RUN = 20;

export interface ShownClaim extends RunClaim {
  /** What a second model made of it, if one was asked. */
  audit: "agrees" | "disagrees" | "no_evidence" | null;
}

export interface ShownEntry extends TimelineEntry {
  claims: ShownClaim[];
  signals: Signal[];
}

export interface RunView {
  run: Run;
  report: Omit<RunReport, "claims">;
  /** One page of the timeline. */
  entries: ShownEntry[];
  show: "all" | "failures";
  page: number;
  pages: number;
  /** How many messages hold a claim that is not verified. */
  failingMessages: number;
  mayDecide: boolean;
  selfApproval: SelfApproval;
  /** Where a second model's audit stands. */
  audit: "done" | "possible" | "no_model" | "nothing_to_ask" | "decided";
  /** How many messages of a very long run were not kept. */
  leftOut: number;
}

/** Takes a page's search parameters as they are. A long run that failed opens on its failures. */
export const getRun = defineVerb({
  permission: "runs.read",
  input: z.object({
    id: runId,
    show: z.preprocess(String, z.enum(["all", "failures"]).optional().catch(undefined)).optional(),
    page: z.coerce.number().int().min(1).catch(1).default(1),
  }),
  async run(ctx, input): Promise<RunView> {
    const run = await readRun(ctx.db, input.id);
    const {
      report: { claims, ...report },
      timeline,
      auditBrief,
    } = await readRecord(ctx.db, run);
    const failing = new Set(claims.filter(({ status }) => status !== "VERIFIED").map(({ message }) => message));
    const show = failing.size ? (input.show ?? (timeline.length > SHORT_RUN ? "failures" : "all")) : "all";
    const listed = show === "all" ? timeline : timeline.filter(({ message }) => failing.has(message));
    const pages = Math.max(1, Math.ceil(listed.length / PAGE_SIZE));
    const page = Math.min(input.page, pages);

    const auditOf = (claim: number): ShownClaim["audit"] => {
      const results =
        report.audit?.findings.filter((finding) => finding.claim === claim).map(({ result }) => result) ?? [];
      return (["disagrees", "no_evidence", "agrees"] as const).find((result) => results.includes(result)) ?? null;
    };
    const entries = listed.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((entry) => ({
      ...entry,
      claims: claims.flatMap((claim, index) =>
        claim.message === entry.message ? [{ ...claim, audit: auditOf(index) }] : [],
      ),
      signals: report.signals.filter(({ message }) => message === entry.message),
    }));
    return {
      run,
      report: { ...report, signals: report.signals.toSorted(gravestFirst).slice(0, SIGNALS_LISTED) },
      ...{ entries, show, page, pages, failingMessages: failing.size },
      mayDecide: run.status === "in_review" && can(ctx.actor, "review.decide"),
      selfApproval: await selfApprovalOf(ctx, run),
      audit: report.audit ? "done" : run.decidedAt ? "decided" : auditReadiness(auditBrief),
      leftOut: timeline.length < MAX_TIMELINE_ENTRIES ? 0 : report.messages - timeline.length,
    };
  },
});

function gravestFirst(a: Signal, b: Signal): number {
  return Number(b.severity === "critical") - Number(a.severity === "critical");
}

function auditReadiness({ rounds }: AuditBrief): RunView["audit"] {
  if (!rounds.length) return "nothing_to_ask";
  return hasModelKey() ? "possible" : "no_model";
}
