import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Card } from "./card";

/** Uneven, as lines of text are. */
const LINE_WIDTHS = ["w-2/5", "w-3/5", "w-1/3", "w-1/2", "w-1/4", "w-2/5"];

export function Skeleton({ className }: { className?: string }): ReactNode {
  return <div aria-hidden className={clsx("rounded-md bg-border/70 motion-safe:animate-pulse", className)} />;
}

/** Stands in for a table, a form or a text, and tells a screen reader that it is on its way. */
export function LoadingCard({ className }: { className?: string }): ReactNode {
  return (
    <Card role="status" className={clsx("flex flex-col gap-6 p-6", className)}>
      <span className="sr-only">Loading</span>
      {LINE_WIDTHS.map((width, index) => (
        <Skeleton key={index} className={clsx("h-4", width)} />
      ))}
    </Card>
  );
}
