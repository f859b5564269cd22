import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { DraftStatus } from "@/lib/services/drafts/draft";
import { STATUSES } from "./names";

export function StatusBadge({ status }: { status: DraftStatus }): ReactNode {
  const { name, tone } = STATUSES[status];
  return <Badge tone={tone}>{name}</Badge>;
}
