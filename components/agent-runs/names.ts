import { type FindingTone } from "@/components/report/finding";
import type { Verdict } from "@/components/report/verdict";
import type { Tone } from "@/components/ui/tone";
import { countOf } from "@/components/ui/wording";
import type { ClaimStatus, Risk, Signal, SignalKind } from "@/lib/agent-runs";
import type { Run } from "@/lib/services/agent-runs/run";

interface Look<Colour = Tone> {
  name: string;
  tone: Colour;
}

export const RUN_STATUSES: Record<Run["status"], Look> = {
  passed: { name: "Passed", tone: "pass" },
  in_review: { name: "In review", tone: "warn" },
  accepted: { name: "Accepted", tone: "info" },
  rejected: { name: "Rejected", tone: "fail" },
};

export const CLAIM_STATUSES: Record<ClaimStatus, Look<FindingTone>> = {
  VERIFIED: { name: "Verified", tone: "pass" },
  CONTRADICTED: { name: "Contradicted", tone: "fail" },
  UNVERIFIED: { name: "Unverified", tone: "warn" },
};

export const RISKS: Record<Risk, Look> = {
  low: { name: "Low", tone: "neutral" },
  medium: { name: "Medium", tone: "warn" },
  high: { name: "High", tone: "fail" },
};

export const SIGNAL_NAMES: Record<SignalKind, string> = {
  claim_tool_ratio: "Many claims, few tool calls",
  zero_error_streak: "Too perfect a streak",
  output_stagnation: "No file is changing",
  phantom_reference: "Phantom reference",
  stale_context: "Stale figure",
};

export const SEVERITY_TONES: Record<Signal["severity"], Tone> = { notice: "info", warning: "warn", critical: "fail" };

export const LAYER_NAMES = ["context hygiene", "claims against evidence", "a second model", "watching for drift"];

export function verdictOfRun({ status, claims, failures, decidedByName }: Run): Verdict {
  if (status === "passed") {
    const detail =
      claims === 0
        ? "The agent claims nothing that needs evidence."
        : claims === 1
          ? "Tool output bears out its one claim."
          : `Tool output bears out all ${countOf(claims, "claim")}.`;
    return { tone: "pass", title: "Passed", detail };
  }
  const finding = `Tool output does not bear out ${failures.toLocaleString("en-US")} of ${countOf(claims, "claim")}.`;
  if (status === "in_review")
    return { tone: "fail", title: "Failed", detail: `${finding} The run waits for a reviewer.` };
  const { name, tone } = RUN_STATUSES[status];
  return { tone, title: `${name} by ${decidedByName}`, detail: finding };
}

/** A report counts messages from 0, and its explanations cite those numbers, so only the first is renamed. */
export function messageName(index: number): string {
  return index === 0 ? "Opening message" : `Message ${index}`;
}
