import type { ReactNode } from "react";
import { KeysHelp } from "@/components/review/keys/keys-help";
import { ReviewTable } from "@/components/review/queue/review-table";
import { WaitingRuns } from "@/components/review/queue/waiting-runs";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { LinkTabs } from "@/components/ui/tabs";
import { pageContext } from "@/lib/auth/request";
import { countWaitingRuns, listWaitingRuns } from "@/lib/services/agent-runs/waiting-runs";
import { countWaiting } from "@/lib/services/review/count-waiting";
import { listDecided } from "@/lib/services/review/list-decided";
import { listQueue } from "@/lib/services/review/list-queue";

export const metadata = { title: "Review queue" };

export default async function ReviewQueuePage(props: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const context = await pageContext("review.read");
  const query = await props.searchParams;
  const decided = query.tab === "decided";
  const page = await (decided ? listDecided : listQueue)(context, query);
  const runs = decided ? [] : await listWaitingRuns(context);
  return (
    <PageBody>
      <PageHeader
        title="Review queue"
        description="Leaks come first, and then whatever has waited longest."
        actions={<KeysHelp />}
      />
      <LinkTabs
        label="Reviews"
        tabs={[
          { href: "/review", label: "Waiting", count: await countWaiting(context), active: !decided },
          { href: "/review?tab=decided", label: "Decided", active: decided },
        ]}
      />
      <ReviewTable list={decided ? "decided" : "waiting"} page={page} />
      {runs.length > 0 && <WaitingRuns runs={runs} total={await countWaitingRuns(context)} />}
    </PageBody>
  );
}
