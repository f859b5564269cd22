import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Time } from "@/components/ui/time";
import { countOf } from "@/components/ui/wording";
import type { WaitingRun } from "@/lib/services/agent-runs/waiting-runs";

/** Failed agent runs. Each is decided on its own page, beside its evidence. */
export function WaitingRuns({ runs, total }: { runs: readonly WaitingRun[]; total: number }): ReactNode {
  return (
    <section aria-label="Waiting agent runs" className="flex flex-col gap-3">
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-[15px] font-semibold tracking-tight">
          Agent runs <span className="font-normal text-muted-foreground tabular-nums">{total}</span>
        </h2>
        <Link href="/runs?status=in_review" prefetch={false} className="link text-[13px]">
          See all that wait
        </Link>
      </div>
      <Card className="overflow-hidden">
        <ul className="divide-y">
          {runs.map(({ id, title, authorName, createdAt, failures, critical }) => (
            <li key={id} className="relative flex min-h-11 items-center gap-4 px-4 py-2 hover:bg-muted/60">
              <Link
                href={`/runs/${id}`}
                prefetch={false}
                data-review={id}
                className="line-clamp-2 flex-1 scroll-my-20 font-medium wrap-anywhere after:absolute after:inset-0"
              >
                {title}
              </Link>
              <Badge tone="fail">{critical ? "Critical" : "Failed"}</Badge>
              {failures > 0 && (
                <span className="text-[13px] text-muted-foreground max-sm:hidden">
                  {countOf(failures, "unverified claim")}
                </span>
              )}
              <span className="text-muted-foreground max-md:hidden">{authorName}</span>
              <Time value={createdAt} className="text-muted-foreground max-sm:hidden" />
            </li>
          ))}
        </ul>
      </Card>
    </section>
  );
}
