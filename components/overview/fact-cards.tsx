import Link from "next/link";
import type { ReactNode } from "react";
import { factHref } from "@/components/ground-truth/links";
import { countOf } from "@/components/ui/wording";
import type { MisquotedFact } from "@/lib/services/overview/misquoted-facts";
import type { Period } from "@/lib/services/overview/period";
import type { StaleFacts } from "@/lib/services/overview/stale-facts";
import { BarListCard } from "./bar-list";
import { RANGE_NAMES } from "./wording";

function linkTo(key: string, name: string): ReactNode {
  return (
    <Link href={factHref(key)} prefetch={false} className="hover:underline">
      {name}
    </Link>
  );
}

export function MisquotedFactsCard({ facts, period }: { facts: readonly MisquotedFact[]; period: Period }): ReactNode {
  return (
    <BarListCard
      title="Most often misquoted"
      description={`Facts that drafts failed on, in the last ${RANGE_NAMES[period.range]}.`}
      empty="No draft has misquoted a fact."
      bars={facts.map(({ key, name, onFile, drafts }) => ({
        key,
        name: onFile ? linkTo(key, name) : name,
        value: drafts,
        says: countOf(drafts, "draft"),
      }))}
    />
  );
}

export function StaleFactsCard({ stale: { total, worst } }: { stale: StaleFacts }): ReactNode {
  return (
    <BarListCard
      title="Stale facts"
      description="A draft that states one as current fails."
      empty="No fact is past its age limit."
      bars={worst.map(({ key, name, ageDays, maxAgeDays }) => ({
        key,
        name: linkTo(key, name),
        value: ageDays - maxAgeDays,
        says: `${countOf(ageDays - maxAgeDays, "day")} overdue`,
      }))}
      footnote={total > worst.length && `And ${(total - worst.length).toLocaleString("en-US")} more.`}
    />
  );
}
