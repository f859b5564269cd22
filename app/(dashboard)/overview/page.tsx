import type { ReactNode } from "react";
import { RecheckBanner } from "@/components/impact/recheck-banner";
import { MisquotedFactsCard, StaleFactsCard } from "@/components/overview/fact-cards";
import { Headlines } from "@/components/overview/headlines";
import { PassRateCard } from "@/components/overview/pass-rate-card";
import { QueueAgeCard } from "@/components/overview/queue-age-card";
import { RangePicker } from "@/components/overview/range-picker";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { pageContext } from "@/lib/auth/request";
import { can } from "@/lib/services/core";
import { followRechecks } from "@/lib/services/impact/follow-rechecks";
import { getOverview } from "@/lib/services/overview/get-overview";

export const metadata = { title: "Overview" };

export default async function OverviewPage(props: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const context = await pageContext("overview.read");
  const overview = await getOverview(context, await props.searchParams);
  const { period, passRate, misquoted, stale, queue } = overview;
  return (
    <PageBody>
      <PageHeader
        title="Overview"
        description="How drafts are doing, and what needs attention."
        actions={<RangePicker range={period.range} />}
      />
      <RecheckBanner waiting={await followRechecks(context)} />
      <Headlines overview={overview} mayReview={can(context.actor, "review.read")} />
      <PassRateCard passRate={passRate} period={period} />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2 xl:grid-cols-3">
        <MisquotedFactsCard facts={misquoted} period={period} />
        <StaleFactsCard stale={stale} />
        <QueueAgeCard queue={queue} />
      </div>
    </PageBody>
  );
}
