import { z } from "zod";
import type { RunClaim, RunReport, Signal } from "@/lib/agent-runs";
import type { TimelineEntry } from "@/lib/agent-runs/timeline";
import { hasModelKey } from "@/lib/model";
import { can, defineVerb } from "../core";
import { type SelfApproval, selfApprovalOf } from "../review/self-approval";
import { readRecord, readRun, type Run, runId } from "./run";

const PAGE_SIZE = 60;
const SIGNALS_LISTED = 20;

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
  mayAudit: boolean;
}

/** Takes a page's search parameters as they are. A long run that failed opens on its failures. */
export const getRun = defineVerb({
  permission: "runs.read",
  input: z.object({
    id: runId,
    show: z.enum(["all", "failures"]).optional().catch(undefined),
    page: z.coerce.number().int().min(1).catch(1),
  }),
  async run(ctx, input): Promise<RunView> {
    const run = await readRun(ctx.db, input.id);
    const {
      report: { claims, ...report },
      timeline,
      auditBrief,
    } = await readRecord(ctx.db, run);
    const failing = new Set(claims.filter(({ status }) => status !== "VERIFIED").map(({ message }) => message));
    const show = input.show ?? (failing.size && timeline.length > 20 ? "failures" : "all");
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
      report: { ...report, signals: report.signals.slice(0, SIGNALS_LISTED) },
      ...{ entries, show, page, pages, failingMessages: failing.size },
      mayDecide: run.status === "in_review" && can(ctx.actor, "review.decide"),
      selfApproval: await selfApprovalOf(ctx, run),
      mayAudit: hasModelKey() && !report.audit && !run.decidedAt && auditBrief.rounds.length > 0,
    };
  },
});
