import type { RunClaim, RunReport, Signal } from "@/lib/agent-runs";
import { paint, printable, type View } from "../terminal";

/** Each claim that is not verified above its evidence, then the signals, then the verdict. */
export function formatRun(report: RunReport, view: View): string {
  const open = report.claims.filter(({ status }) => status !== "VERIFIED");
  const blocks = [
    ...open.map((claim) => formatClaim(claim, view)),
    ...report.signals.map((signal) => formatSignal(signal, view)),
  ];
  return `${[...blocks, formatSummary(report, view)].join("\n\n")}\n`;
}

export function formatClaim({ message, text, status, explanation, evidence }: RunClaim, view: View): string {
  const place = evidence?.message == null ? "" : ` (message ${evidence.message})`;
  const rows = [
    `${view.name}: message ${message}: ${paint(status, "error", view)}: ${printable(explanation)}`,
    `  claim: ${printable(text)}`,
    evidence?.call && `  call: ${printable(evidence.call)}`,
    evidence?.excerpt && `  evidence${place}: ${printable(evidence.excerpt)}`,
  ];
  return rows.filter(Boolean).join("\n");
}

export function formatSignal({ kind, severity, message, detail }: Signal, view: View): string {
  const tone = ({ critical: "error", warning: "warning", notice: "note" } as const)[severity];
  return `${view.name}: message ${message}: ${paint(`${severity}[${kind}]`, tone, view)}: ${printable(detail)}`;
}

export function formatSummary(
  { verdict, claims, risk, recommended_layers, advice, audit }: RunReport,
  view: View,
): string {
  const verified = claims.filter(({ status }) => status === "VERIFIED").length;
  const tally = claims.length
    ? `${verified} of ${claims.length} claim${claims.length === 1 ? "" : "s"} verified.`
    : "no claims to check.";
  const count = (result: string): number => audit?.findings.filter((finding) => finding.result === result).length ?? 0;
  const rows = [
    `${view.name}: ${paint(verdict, verdict === "PASS" ? "fixed" : "error", view)}, ${tally}`,
    audit &&
      `Second model: ${count("agrees")} agree, ${count("disagrees")} disagree, ${count("no_evidence")} without evidence.`,
    `Risk: ${risk}. Recommended layers: ${recommended_layers.join(", ") || "none"}.`,
    advice.action !== "none" && advice.text,
  ];
  return rows.filter(Boolean).join("\n");
}
