import { type ReactNode, Suspense } from "react";
import { Badge } from "@/components/ui/badge";
import { currentContext } from "@/lib/auth/request";
import { can, type Verb } from "@/lib/services/core";

interface WaitingCountProps {
  count: Verb<void, number>;
}

/** How much waits behind a link of the navigation, for someone who may deal with it. It never holds up the page. */
export function WaitingCount(props: WaitingCountProps): ReactNode {
  return (
    <Suspense>
      <CountBadge {...props} />
    </Suspense>
  );
}

async function CountBadge({ count }: WaitingCountProps): Promise<ReactNode> {
  const context = await currentContext();
  if (!context || !can(context.actor, count.permission)) return null;
  const waiting = await count(context);
  if (waiting === 0) return null;
  return (
    <Badge tone="accent" className="tabular-nums">
      {waiting.toLocaleString("en-US")}
      <span className="sr-only"> waiting</span>
    </Badge>
  );
}
