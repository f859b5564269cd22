import type { Tone } from "@/components/ui/tone";
import { countOf } from "@/components/ui/wording";
import type { Report } from "@/lib/engine";
import { isHeld } from "@/lib/engine/report/build-report";
import { modelPassOf } from "@/lib/generate/deep-check/checked-report";

export interface Verdict {
  tone: Tone;
  title: string;
  detail: string;
}

/** By the number of claims. */
const FEW_PASS = ["It has no figures, names or quotes to check.", "Its one claim passes.", "Both claims pass."];

/** "2 claims fail, and 1 of them reveals internal information." */
function describeFailures({ fails, extractions }: Report): string {
  const leaks = extractions.filter(({ reason }) => reason === "internal_only").length;
  const failing = `${countOf(fails, "claim")} ${fails === 1 ? "fails" : "fail"} the check`;
  if (leaks === 0) return `${failing}.`;
  if (fails === 1) return "1 claim reveals internal information.";
  return `${failing}, and ${leaks} of them ${leaks === 1 ? "reveals" : "reveal"} internal information.`;
}

/** What a report says by itself: ready, flagged or blocked, and why. */
export function verdictOf(report: Report): Verdict {
  const { fails, blocks_publish: blocked, extractions, audience } = report;
  const held = extractions.filter(isHeld).length;
  if (blocked && fails > 0) {
    const alsoHeld = held > 0 ? ` A reviewer must also verify ${countOf(held, "high-stakes claim")}.` : "";
    return { tone: "fail", title: "Blocked", detail: describeFailures(report) + alsoHeld };
  }
  const deep = modelPassOf(report);
  if (deep?.status === "failed" && fails === 0) {
    return { tone: "warn", title: "The deep check did not finish", detail: deep.message ?? "" };
  }
  if (blocked) {
    const claims = held > 1 ? `${held} high-stakes claims` : "a high-stakes claim";
    const detail = `Nothing fails, but it makes ${claims} that a person must look at.`;
    return { tone: "warn", title: "Held for a reviewer", detail };
  }
  if (fails > 0) {
    const detail = `${describeFailures(report)} An internal draft can still be shared, and its copies carry the flag.`;
    return { tone: "warn", title: "Flagged", detail };
  }
  const title = audience === "internal" ? "Ready to share internally" : "Ready to publish";
  const detail = FEW_PASS[extractions.length] ?? `All ${countOf(extractions.length, "claim")} pass.`;
  const caution = held > 0 ? ` Have ${countOf(held, "high-stakes claim")} verified before anyone acts on it.` : "";
  return { tone: "pass", title, detail: detail + caution };
}
