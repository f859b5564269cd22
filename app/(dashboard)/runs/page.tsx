import type { ReactNode } from "react";
import { CheckRunDialog } from "@/components/agent-runs/check-run-dialog";
import { RunsTable } from "@/components/agent-runs/runs-table";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { pageContext } from "@/lib/auth/request";
import { listRuns } from "@/lib/services/agent-runs/list-runs";

export const metadata = { title: "Agent runs" };

export default async function RunsPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const page = await listRuns(await pageContext("runs.read"), await searchParams);
  return (
    <PageBody>
      <PageHeader
        title="Agent runs"
        description="What AI agents said they did, held against what their tools showed."
        actions={<CheckRunDialog />}
      />
      <RunsTable page={page} />
    </PageBody>
  );
}
