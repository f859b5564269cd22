"use client";

import Link from "next/link";
import { type ReactNode, useMemo } from "react";
import { STATUSES } from "@/components/drafts/names";
import { factHref } from "@/components/ground-truth/links";
import { Badge } from "@/components/ui/badge";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Time } from "@/components/ui/time";
import type { ApprovalView, FactOnRecord, ReviewView } from "@/lib/services/review/get-review";
import { Comments } from "../comments";
import { DiffReport } from "../diff/diff-report";
import { reviewHref } from "../review-href";
import { OverrideReason } from "./concern-actions";
import { ConcernList } from "./concern-list";
import { ReviewFrame, type ReviewProps } from "./review-frame";
import { useQueueWalk } from "./use-queue-walk";
import { concernsOf } from "./working-copy";

const VOIDED: Record<NonNullable<ApprovalView["voidedFor"]>, string> = {
  edit: "the text was edited",
  audience: "the audience changed",
  new_failure: "a later check found a new failure",
  superseded: "the draft was reviewed again",
};

/** A review that is over, as it was then: what was sent, what was approved, and against which facts. */
export function ClosedReview(props: ReviewProps): ReactNode {
  const { review } = props;
  const { approval, sent, report } = review;
  const walk = useQueueWalk();
  const concerns = useMemo(
    () => concernsOf({ report: approval?.version.report ?? report, overrides: approval?.overrides ?? [] }),
    [approval, report],
  );
  return (
    <ReviewFrame
      {...props}
      walk={walk}
      locked={walk.loading}
      banner={<Outcome review={review} />}
      diff={<DiffReport sent={sent.text} corrected={approval?.version.text ?? sent.text} concerns={concerns} />}
      findings={
        <>
          <ConcernList concerns={concerns} renderFoot={({ reason }) => reason && <OverrideReason reason={reason} />} />
          {approval && approval.facts.length > 0 && <FactVersions facts={approval.facts} />}
        </>
      }
      comments={<Comments draftId={review.draft.id} comments={review.comments} />}
    />
  );
}

function Outcome({ review }: { review: ReviewView }): ReactNode {
  const { state, closedByName, closedAt, note, approval, reopenedAs } = review;
  const decided = state !== "open" && state !== "withdrawn";
  const { name, tone } = decided ? STATUSES[state] : ({ name: "Taken out of the queue", tone: "neutral" } as const);
  const voided = approval?.voidedFor && VOIDED[approval.voidedFor];
  return (
    <Banner
      aria-label="Outcome"
      tone={voided ? "neutral" : tone}
      title={
        <>
          {name} by {closedByName}, {closedAt && <Time value={closedAt} />}
        </>
      }
      actions={
        reopenedAs && (
          <Button asChild size="sm">
            <Link href={reviewHref(reopenedAs)}>Open its current review</Link>
          </Button>
        )
      }
    >
      {note && <p className="whitespace-pre-wrap">{note}</p>}
      {!decided && "The draft was edited, given another audience or taken back before anyone decided."}
      {voided && `This approval no longer holds: ${voided}.`}
      {approval && !voided && `It holds for the exact text and audience of version ${approval.version.number}.`}
    </Banner>
  );
}

function FactVersions({ facts }: { facts: readonly FactOnRecord[] }): ReactNode {
  return (
    <section aria-label="Approved against" className="text-[13px]">
      <h2 className="mb-1.5 font-semibold">Approved against</h2>
      <ul>
        {facts.map(({ key, name, version, changedSince }) => (
          <li key={key} className="flex min-h-7 items-center gap-2">
            <Link href={factHref(key)} prefetch={false} className="link wrap-anywhere">
              {name}
            </Link>
            {changedSince && <Badge tone="warn">Changed since</Badge>}
            <span className="ml-auto shrink-0 text-muted-foreground">Version {version}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
