import type { ReactNode } from "react";
import { AuditCard } from "@/components/agent-runs/audit-card";
import { DecideRun } from "@/components/agent-runs/decide-run";
import { verdictOfRun } from "@/components/agent-runs/names";
import { RiskCard, SignalsCard } from "@/components/agent-runs/run-summary";
import { Timeline } from "@/components/agent-runs/timeline";
import { VerdictBanner } from "@/components/report/verdict-banner";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { Time } from "@/components/ui/time";
import { countOf } from "@/components/ui/wording";
import { orNotFound, pageContext } from "@/lib/auth/request";
import { getRun } from "@/lib/services/agent-runs/get-run";

export const metadata = { title: "Agent run" };

interface RunPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export default async function RunPage({ params, searchParams }: RunPageProps): Promise<ReactNode> {
  const context = await pageContext("runs.read");
  const { show, page } = await searchParams;
  const view = await orNotFound(getRun(context, { id: (await params).id, show, page }));
  const { run, report } = view;
  return (
    <PageBody>
      <PageHeader
        back={{ href: "/runs", label: "Agent runs" }}
        title={run.title}
        description={
          <>
            Checked by {run.authorName} · <Time value={run.createdAt} /> · {countOf(report.messages, "message")},{" "}
            {countOf(report.tool_calls, "tool call")}
          </>
        }
        actions={view.mayDecide && <DecideRun id={run.id} mayAccept={view.selfApproval !== "refused"} />}
      />
      <VerdictBanner verdict={verdictOfRun(run)}>
        {run.decisionNote && <p className="mt-1 whitespace-pre-wrap">“{run.decisionNote}”</p>}
      </VerdictBanner>
      <div className="grid gap-4 md:grid-cols-3">
        <SignalsCard report={report} />
        <RiskCard report={report} />
        <AuditCard id={run.id} audit={report.audit} state={view.audit} />
      </div>
      <Timeline view={view} />
    </PageBody>
  );
}
