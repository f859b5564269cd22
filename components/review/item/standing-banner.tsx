import type { ReactNode } from "react";
import { type Verdict, verdictOf } from "@/components/report/verdict";
import { VerdictBanner } from "@/components/report/verdict-banner";
import { countOf } from "@/components/ui/wording";
import { LEAK_HOLD } from "@/lib/services/drafts/leak-hold";
import type { ReviewView } from "@/lib/services/review/get-review";
import type { Work } from "./use-working-copy";

function standingOf({ sent, report, heldForLeaks }: ReviewView, { copy, concerns }: Work): Verdict {
  const overridden = concerns.filter(({ state }) => state === "overridden").length;
  const open = copy.report.fails - overridden;
  const held =
    concerns.some(({ state }) => state === "held") || (copy.report.fails === 0 && copy.report.blocks_publish);
  if (open > 0 || (held && overridden === 0)) {
    const verdict = verdictOf(copy.report);
    return overridden > 0 ? { ...verdict, detail: `${verdict.detail} You have overridden ${overridden}.` } : verdict;
  }

  if (heldForLeaks) {
    const words = heldForLeaks.map((value) => `“${value}”`).join(", ");
    return {
      tone: "warn",
      title: "Is it confidential?",
      detail: words ? `${LEAK_HOLD} Internal: ${words}.` : LEAK_HOLD,
    };
  }

  const ready = { tone: "pass", title: "Ready to approve" } as const;
  if (overridden > 0) {
    const detail = `You have overridden ${countOf(overridden, "failure")}, and nothing else fails.`;
    return held ? { tone: "warn", title: "Held for a reviewer", detail } : { ...ready, detail };
  }
  if (copy.text !== sent.text) return { ...ready, detail: "Nothing fails in the corrected text." };
  if (sent.fails > report.fails) {
    return { ...ready, detail: "It failed when it was sent, and passes against today's ground truth." };
  }
  return { ...ready, detail: "Nothing fails. It was sent for a second look." };
}

/** Why the draft is here, and how far the reviewer has got. */
export function StandingBanner({ review, work }: { review: ReviewView; work: Work }): ReactNode {
  return <VerdictBanner verdict={standingOf(review, work)} />;
}
