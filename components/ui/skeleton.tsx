import { clsx } from "clsx";
import type { ReactNode } from "react";

export function Skeleton({ className }: { className?: string }): ReactNode {
  return <div aria-hidden className={clsx("rounded-md bg-muted motion-safe:animate-pulse", className)} />;
}
