import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { currentContext } from "@/lib/auth/request";
import { can } from "@/lib/services/core";
import { countWaiting } from "@/lib/services/review/count-waiting";

/** The number of items that wait for review, shown in the navigation. */
export async function ReviewCount(): Promise<ReactNode> {
  const context = await currentContext();
  if (!context || !can(context.actor, "review.read")) return null;
  const waiting = await countWaiting(context);
  if (waiting === 0) return null;
  return (
    <Badge tone="accent" className="tabular-nums">
      {waiting.toLocaleString("en-US")}
      <span className="sr-only"> waiting</span>
    </Badge>
  );
}
