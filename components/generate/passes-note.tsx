import type { ReactNode } from "react";
import type { Report } from "@/lib/engine";
import { modelPassOf } from "@/lib/generate/deep-check/checked-report";

/** Says which passes made a report. */
export function PassesNote({ report, connected }: { report: Report; connected: boolean }): ReactNode {
  const pass = modelPassOf(report);
  const ran = pass?.status === "ran";
  const next = connected ? "Check adds a model's second pass." : "A connected model would add a second pass.";
  return (
    <p className="mt-0.5 text-xs text-muted-foreground">
      {ran
        ? `Checked by the rules, then by ${pass.model}. ${pass.message ?? ""}`
        : `Checked by the rules only. ${next}`}
    </p>
  );
}
