"use client";

import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { isHeld } from "@/lib/engine/report/build-report";
import { type Finding, toneOf, withoutAdvice } from "./finding";
import { FindingCard } from "./finding-card";

/** A long draft has hundreds of findings, and drawing them all would hold up typing. */
const CARDS_AT_ONCE = 20;

interface FindingListProps {
  findings: readonly Finding[];
  /** This one is shown even where its group is folded or cut short. */
  activeId?: string;
  /** Draws a card that has buttons. The default card only reads. */
  renderCard?: (finding: Finding) => ReactNode;
  /** Beside the heading of the failures. */
  failureActions?: ReactNode;
  /** A reviewer has let every failure stand, so there is nothing to do about them. */
  overridden?: boolean;
}

/** Failures, leaks ahead of the rest; then held claims; then passes that have a note; then the other passes, folded. */
export function FindingList({ findings, failureActions, overridden, ...cards }: FindingListProps): ReactNode {
  const isLeak = ({ claim }: Finding): number => Number(claim.reason === "internal_only");
  const failures = findings.filter(({ claim }) => claim.verdict === "FAIL").sort((a, b) => isLeak(b) - isLeak(a));
  const held = findings.filter(({ claim }) => isHeld(claim));
  const noted = findings.filter(({ claim }) => toneOf(claim) === "info");
  const passes = findings.filter(({ claim }) => toneOf(claim) === "pass");
  return (
    <div className="flex flex-col gap-4">
      {failures.length > 0 && (
        <Group
          name={overridden ? "Overridden by the reviewer" : "Failures"}
          findings={overridden ? failures.map(({ id, claim }) => ({ id, claim: withoutAdvice(claim) })) : failures}
          actions={!overridden && failureActions}
          {...cards}
        />
      )}
      {held.length > 0 && <Group name="To verify" findings={held} {...cards} />}
      {noted.length > 0 && <Group name="Notes" findings={noted} {...cards} />}
      {passes.length > 0 && <Group name="Passed" findings={passes} folds {...cards} />}
    </div>
  );
}

interface GroupProps extends Omit<FindingListProps, "failureActions" | "overridden"> {
  name: string;
  actions?: ReactNode;
  folds?: boolean;
}

function Group({ name, findings, activeId, renderCard, actions, folds = false }: GroupProps): ReactNode {
  const [limit, setLimit] = useState(folds ? 0 : CARDS_AT_ONCE);
  const shown = findings.filter(({ id }, index) => index < limit || id === activeId);
  const hidden = findings.length - shown.length;
  const heading = (
    <>
      {name} <span className="font-normal text-muted-foreground tabular-nums">{findings.length}</span>
    </>
  );
  return (
    <section aria-label={name} className="flex flex-col gap-2">
      <div className="flex min-h-7 items-center justify-between gap-3">
        <h2 className="flex items-center gap-1.5 text-[13px] font-semibold">
          {folds ? (
            <button
              type="button"
              aria-expanded={limit > 0}
              onClick={() => setLimit(limit > 0 ? 0 : CARDS_AT_ONCE)}
              className="flex h-7 items-center gap-1.5 focus-visible:-outline-offset-2"
            >
              {heading}
              <ChevronRight className={clsx("size-3.5 text-muted-foreground", limit > 0 && "rotate-90")} />
            </button>
          ) : (
            heading
          )}
        </h2>
        {actions}
      </div>
      {shown.map((finding) => (
        <div key={finding.id}>{renderCard ? renderCard(finding) : <FindingCard claim={finding.claim} />}</div>
      ))}
      {limit > 0 && hidden > 0 && (
        <Button variant="ghost" size="sm" onClick={() => setLimit(limit + 5 * CARDS_AT_ONCE)}>
          Show more ({hidden} left)
        </Button>
      )}
    </section>
  );
}
