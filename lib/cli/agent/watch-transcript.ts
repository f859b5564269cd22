import { stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunReport } from "@/lib/agent-runs";
import type { Assessment } from "@/lib/agent-runs/assess/assess-run";
import { reportOn } from "@/lib/agent-runs/check-run";
import { stagnation } from "@/lib/agent-runs/signals/stagnation";
import { InputError } from "@/lib/engine/input-error";
import { explainFileError } from "@/lib/files/read-bytes";
import { EXIT } from "../exit-status";
import { type View, viewOn } from "../terminal";
import { userPath } from "../user-input";
import { type AgentFlags, checkerFor, exitStatusOf, readTranscriptFile } from "./check-transcript";
import { formatClaim, formatSignal, formatSummary } from "./format-run";

const POLL_MS = 500;
const WORKSPACE_SCAN_MS = 10_000;

/** Checks the transcript each time that it changes, and prints what is new, until it is interrupted. */
export async function watchTranscript(file: string, flags: AgentFlags): Promise<number> {
  const checker = await checkerFor(flags);
  const path = userPath(file);
  await stat(path).catch((error: unknown) => Promise.reject(explainFileError(error, file)));
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  const print = flags.format === "json" ? jsonPrinter() : textPrinter(viewOn(process.stdout, file));

  let status: number = EXIT.clear;
  let version = "";
  let scannedAt = 0;
  let assessment: Assessment | null = null;
  let audited: RunReport | undefined;
  while (!stop.signal.aborted) {
    const now = await stat(path).catch(() => null);
    const hasGrown = now !== null && now.size > 0 && version !== `${now.size} ${now.mtimeMs}`;
    try {
      if (hasGrown) {
        version = `${now.size} ${now.mtimeMs}`;
        assessment = checker.assess(await readTranscriptFile(file));
      }
      if (assessment && (hasGrown || (checker.workspace && Date.now() - scannedAt >= WORKSPACE_SCAN_MS))) {
        scannedAt = Date.now();
        const report = reportOn(
          assessment,
          checker.workspace ? stagnation(assessment, checker.workspace.lastChange(path), scannedAt) : [],
        );
        // An audit costs money, so it is made again only when there are new claims.
        if (flags.audit && audited?.claims.length !== report.claims.length)
          audited = await checker.audit(assessment, report);
        const shown: RunReport = audited
          ? { ...report, verdict: audited.verdict, claims: audited.claims, audit: audited.audit }
          : report;
        print(shown);
        status = exitStatusOf(shown);
      }
    } catch (error) {
      // A file that is being rewritten is unreadable for a moment, and the next change may mend it.
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
      status = EXIT.badInput;
    }
    await sleep(POLL_MS, undefined, { signal: stop.signal }).catch(() => undefined);
  }
  return status;
}

function jsonPrinter(): (report: RunReport) => void {
  let last = "";
  return (report) => {
    const line = JSON.stringify(report);
    if (line !== last) console.log((last = line));
  };
}

function textPrinter(view: View): (report: RunReport) => void {
  const printed = new Set<string>();
  const printOnce = (block: string, key = block): void => {
    if (!printed.has(key)) console.log(`${block}\n`);
    printed.add(key);
  };
  let lastSummary = "";
  return (report) => {
    for (const claim of report.claims) if (claim.status !== "VERIFIED") printOnce(formatClaim(claim, view));
    for (const signal of report.signals) {
      // A streak or a ratio grows with every claim, and is worth saying once.
      const isOfItsOwn = signal.severity === "critical" || signal.kind === "stale_context";
      printOnce(formatSignal(signal, view), isOfItsOwn ? signal.detail : signal.kind);
    }
    const summary = formatSummary(report, view);
    if (summary !== lastSummary) console.log(`${(lastSummary = summary)}\n`);
  };
}
