import type { ReactNode } from "react";
import { StatusBadge } from "@/components/drafts/status-badge";
import { Card } from "@/components/ui/card";
import { Time } from "@/components/ui/time";
import { useDraft } from "../session-context";

const VOIDED = {
  edit: "The text has been edited since, so this approval no longer holds.",
  audience: "The audience has changed since, so this approval no longer holds.",
  new_failure: "A later check found a new failure, so this approval no longer holds.",
  superseded: "A later review replaced this approval.",
};

/** The reviewer's last decision. It stays in view while the author works on what was asked. */
export function ReviewOutcome(): ReactNode {
  const { draft, current } = useDraft();
  const { review, approval } = draft ?? {};
  if (!review || review.state === "open" || review.state === "withdrawn") return null;
  const granted = review.state === "approved" ? approval : null;
  const voidedFor = granted && (granted.voidedFor ?? (current ? null : "edit"));
  return (
    <Card role="group" aria-label="Review outcome" className="flex flex-col gap-2 p-3.5 text-[13px] wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2 text-muted-foreground">
        <StatusBadge status={review.state} />
        <span>
          by {review.closedByName} {review.closedAt && <Time value={review.closedAt} />}
        </span>
      </div>
      {review.note && <p className="text-sm whitespace-pre-wrap">{review.note}</p>}
      {voidedFor ? (
        <p className="text-muted-foreground">{VOIDED[voidedFor]}</p>
      ) : (
        granted?.overrides.map(({ failure, reason }, index) => (
          <p key={index}>
            <span className="text-muted-foreground">Let “{failure.value}” stand:</span> {reason}
          </p>
        ))
      )}
    </Card>
  );
}
