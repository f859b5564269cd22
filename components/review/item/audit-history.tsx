"use client";

import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { keepArrowsForScrolling } from "../keys/use-keys";

interface AuditHistoryProps {
  /** Newest first. */
  events: readonly { seq: number; at: string; actorName: string; summary: string }[];
}

export function AuditHistory({ events }: AuditHistoryProps): ReactNode {
  return (
    <section aria-label="Audit history" className="text-[13px]">
      <h2 className="mb-3 font-semibold">Audit history</h2>
      <ol
        tabIndex={0}
        onKeyDown={keepArrowsForScrolling}
        aria-label="Events, newest first"
        className="max-h-112 overflow-y-auto pl-1"
      >
        {events.map(({ seq, at, actorName, summary }) => (
          <li key={seq} className="relative border-l pb-3 pl-4 last:border-transparent last:pb-0">
            <span className="absolute top-1.5 -left-1 size-1.75 rounded-full bg-border-strong" />
            <p className="wrap-anywhere">{summary}</p>
            <p className="text-xs text-muted-foreground">
              {actorName} · <Time value={at} />
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
