import { type Verdict, verdictOf } from "@/components/report/verdict";
import { countOf } from "@/components/ui/wording";
import type { Report } from "@/lib/engine";
import type { DraftView } from "@/lib/services/drafts/draft-view";
import { isHeldForLeak, LEAK_HOLD } from "@/lib/services/drafts/leak-hold";

export type Step = "review" | "withdraw" | "publish" | "copy" | "restore";

/** What the banner says, and the steps that it offers. The server decides again when a step is taken. */
interface Standing extends Verdict {
  steps: Step[];
}

function byReport(report: Report, heldForLeak: boolean): Standing {
  const verdict = verdictOf(report);
  if (report.blocks_publish) return { ...verdict, steps: ["review"] };
  if (heldForLeak) return { tone: "warn", title: "Held for a reviewer", detail: LEAK_HOLD, steps: ["review"] };
  if (report.audience !== "internal") return { ...verdict, steps: ["copy", "publish"] };
  return { ...verdict, steps: report.fails > 0 ? ["copy", "review"] : ["copy"] };
}

function byWorkflow({ status, archived, clearance, review, approval, wrong }: DraftView): Standing | undefined {
  const reviewer = review?.closedByName ?? "A reviewer";
  const internal = clearance?.cleared === false && clearance.because === "internal";
  const cleared = clearance?.cleared === true;
  const newlyWrong = wrong.find(({ stage }) => stage === (status === "published" ? "published" : "approved"));

  if (archived) {
    return { tone: "neutral", title: "Archived", detail: "Restore it to work on it again.", steps: ["restore"] };
  }
  if (status === "in_review") {
    const detail = cleared
      ? "It passes today's check, so you need not wait."
      : "A reviewer will see this exact text. Editing it takes it out of the queue.";
    const others: Step[] = cleared ? ["copy", "publish"] : internal ? ["copy"] : [];
    return { tone: "info", title: "Waiting for review", detail, steps: ["withdraw", ...others] };
  }
  if (status === "rejected") {
    const detail = `${reviewer} rejected this text, so it cannot be published as it is.`;
    return { tone: "fail", title: "Rejected", detail, steps: ["review"] };
  }
  if (newlyWrong) {
    const { stage, failures } = newlyWrong;
    const detail = `The ground truth changed after it was ${stage}, and ${countOf(failures.length, "claim")} no longer ${failures.length === 1 ? "holds" : "hold"}.`;
    const title = stage === "published" ? "Published, and now wrong" : "No longer approved";
    return { tone: "fail", title, detail, steps: ["review"] };
  }
  if (status === "published") {
    return cleared
      ? { tone: "pass", title: "Published", detail: "It is checked again when a fact changes.", steps: ["copy"] }
      : { tone: "warn", title: "Published", detail: clearance?.message ?? "", steps: ["review"] };
  }
  if (status === "approved" && (cleared || internal)) {
    const detail = `${approval?.approvedByName} approved this exact text. An edit or a change of audience ends the approval.`;
    return { tone: "pass", title: "Approved", detail, steps: cleared ? ["copy", "publish"] : ["copy"] };
  }
  if (status === "changes_requested" && !cleared) {
    const detail = `${reviewer} asked for changes. Make them, then check it or send it back.`;
    return { tone: "warn", title: "Changes requested", detail, steps: ["review"] };
  }
  return undefined;
}

/** `current` says that the editor still holds the draft's text. After an edit, the live report takes its place. */
export function standingOf(
  { draft, current }: { draft: DraftView | null; current: boolean },
  report: Report | null,
  problem: string | null,
): Standing {
  const heldForLeak = draft !== null && isHeldForLeak(draft);
  const standing = (draft && current ? byWorkflow(draft) : undefined) ?? (report && byReport(report, heldForLeak));
  if (standing) return standing;
  if (problem) return { tone: "fail", title: "Not checked", detail: problem, steps: [] };
  return { tone: "neutral", title: "Checking…", detail: "Reading the draft against the ground truth.", steps: [] };
}
