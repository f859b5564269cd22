import type { Report } from "@/lib/engine";
import type { Database } from "../core";
import { liveApproval, overriddenBy } from "./approvals";
import type { Draft } from "./draft";
import { newFailures } from "./failures";
import { isHeldForLeak, LEAK_HOLD } from "./leak-hold";
import { latestReview } from "./queue";

export type Clearance =
  | { cleared: true; by: "check" | "approval" }
  | { cleared: false; because: "internal" | "rejected" | "failures" | "held"; message: string };

/** The one rule for whether a draft may be published. `report` must be today's check of its text and audience. */
export async function clearanceOf(db: Database, draft: Draft, report: Report): Promise<Clearance> {
  if (draft.audience === "internal") {
    const message = "An internal draft cannot be published. Change its audience, and it is checked again.";
    return { cleared: false, because: "internal", message };
  }
  // Whatever the audience was then, so that changing it does not undo a rejection.
  if ((await latestReview(db, draft.id, draft.textHash))?.state === "rejected") {
    const message = "A reviewer rejected this text. Change it, or send it for review again.";
    return { cleared: false, because: "rejected", message };
  }
  const heldForLeak = isHeldForLeak(draft);
  if (!report.blocks_publish && !heldForLeak) return { cleared: true, by: "check" };

  const approval = await liveApproval(db, draft);
  const open = newFailures(report, overriddenBy(approval)).length;
  if (approval && open === 0) return { cleared: true, by: "approval" };
  if (open === 0) {
    const why = heldForLeak ? LEAK_HOLD : "A claim in this draft needs a person to look at it.";
    return { cleared: false, because: "held", message: `${why} Send it for review.` };
  }
  const claims = open === 1 ? "1 claim fails" : `${open} claims fail`;
  return {
    cleared: false,
    because: "failures",
    message: `${claims} today's check. Fix the draft, or send it for review.`,
  };
}
