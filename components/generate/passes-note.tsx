import type { ReactNode } from "react";
import type { Report } from "@/lib/engine";
import { modelPassOf } from "@/lib/generate/deep-check/checked-report";

function passesOf(report: Report, connected: boolean): string {
  const pass = modelPassOf(report);
  if (pass?.status === "ran") return `Checked by the rules, then by ${pass.model}. ${pass.message ?? ""}`;
  if (pass?.status !== "failed") return `Checked by the rules only${connected ? ", so far" : ""}.`;
  // With no failures, the banner itself gives the cause.
  const cause = report.fails > 0 ? `The deep check did not finish. ${pass.message}` : "Press Check to try again.";
  return `Checked by the rules only. ${cause}`;
}

/** Says which passes made a report. */
export function PassesNote({ report, connected }: { report: Report; connected: boolean }): ReactNode {
  return <p className="mt-0.5 text-xs text-muted-foreground">{passesOf(report, connected)}</p>;
}
