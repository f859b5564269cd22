"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { withoutAdvice } from "@/components/report/finding";
import { FindingCard } from "@/components/report/finding-card";
import { Button } from "@/components/ui/button";
import type { Concern } from "./working-copy";

const CARDS_AT_ONCE = 25;

interface ConcernListProps {
  concerns: readonly Concern[];
  activeId?: string;
  /** Bring the active card into view when it changes. */
  follow?: boolean;
  onPick?: (id: string) => void;
  actions?: ReactNode;
  renderFoot: (concern: Concern) => ReactNode;
}

/** A card for each failure, and then for each claim that is held. */
export function ConcernList({ concerns, actions, ...cards }: ConcernListProps): ReactNode {
  const failures = concerns.filter(({ state }) => state !== "held");
  const held = concerns.filter(({ state }) => state === "held");
  return (
    <>
      {failures.length > 0 && <Group name="Failures" concerns={failures} actions={actions} {...cards} />}
      {held.length > 0 && <Group name="To verify" concerns={held} {...cards} />}
    </>
  );
}

function Group(props: ConcernListProps & { name: string }): ReactNode {
  const { name, concerns, activeId, follow, onPick, actions, renderFoot } = props;
  const [limit, setLimit] = useState(CARDS_AT_ONCE);
  const activeCard = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (follow) activeCard.current?.scrollIntoView({ block: "nearest" });
  }, [activeId, follow]);

  const shown = concerns.filter(({ id }, index) => index < limit || id === activeId);
  return (
    <section aria-label={name} className="flex flex-col gap-2">
      <div className="flex min-h-7 items-center justify-between gap-3">
        <h2 className="text-[13px] font-semibold">
          {name} <span className="font-normal text-muted-foreground tabular-nums">{concerns.length}</span>
        </h2>
        {actions}
      </div>
      {shown.map((concern, index) => {
        const active = concern.id === activeId;
        const claim = concern.state === "overridden" ? withoutAdvice(concern.claim) : concern.claim;
        return (
          <div
            key={`${concern.id}:${index}`}
            ref={active ? activeCard : undefined}
            className="scroll-mt-24 scroll-mb-24"
          >
            <FindingCard claim={claim} active={active} onLocate={onPick && (() => onPick(concern.id))}>
              {renderFoot(concern)}
            </FindingCard>
          </div>
        );
      })}
      {shown.length < concerns.length && (
        <Button variant="ghost" size="sm" onClick={() => setLimit(limit + 4 * CARDS_AT_ONCE)}>
          Show more ({concerns.length - shown.length} left)
        </Button>
      )}
    </section>
  );
}
