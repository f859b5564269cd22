import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { countOf } from "@/components/ui/wording";
import type { Overview } from "@/lib/services/overview/get-overview";
import { rateOf } from "./wording";

function waitOf(hours: number): string {
  if (hours < 1) return "under an hour";
  return hours < 48 ? countOf(hours, "hour") : countOf(Math.floor(hours / 24), "day");
}

export function Headlines({ overview, mayReview }: { overview: Overview; mayReview: boolean }): ReactNode {
  const { passRate, queue, stale, nowWrong } = overview;
  const rate = rateOf(passRate);
  return (
    <ul aria-label="Headlines" className="grid grid-cols-2 gap-3 sm:gap-5 xl:grid-cols-4">
      <Headline
        name="Pass rate"
        value={rate === null ? "–" : `${rate}%`}
        detail={rate === null ? "No checks in this period" : `Of ${countOf(passRate.checks, "check")}`}
      />
      <Headline
        name="Drafts in review"
        value={queue.waiting}
        detail={queue.oldestHours === null ? "None is waiting" : `Longest wait: ${waitOf(queue.oldestHours)}`}
        href={mayReview ? "/review" : "/drafts?status=in_review"}
      />
      <Headline
        name="Stale facts"
        value={stale.total}
        detail="Past their age limit"
        href="/ground-truth?tab=dynamic"
        alarm="text-warn"
      />
      <Headline
        name="Now wrong"
        value={nowWrong}
        detail="Approved or published drafts"
        href="/drafts?status=now_wrong"
        alarm="text-fail"
      />
    </ul>
  );
}

interface HeadlineProps {
  name: string;
  value: number | string;
  detail: string;
  href?: string;
  /** The colour of any value but zero. */
  alarm?: string;
}

function Headline({ name, value, detail, href, alarm }: HeadlineProps): ReactNode {
  return (
    <li
      className={clsx(
        "relative rounded-lg border bg-surface px-4 py-3.5 sm:px-5",
        href && "hover:border-border-strong",
      )}
    >
      <p className="text-[13px] font-medium">
        {href ? (
          <Link href={href} prefetch={false} className="after:absolute after:inset-0">
            {name}
          </Link>
        ) : (
          name
        )}
      </p>
      <p className={clsx("mt-1 text-2xl font-semibold tracking-tight tabular-nums", value !== 0 && alarm)}>
        {value.toLocaleString("en-US")}
      </p>
      <p className="mt-0.5 text-[13px] text-muted-foreground">{detail}</p>
    </li>
  );
}
