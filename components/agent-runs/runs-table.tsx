"use client";

import { Bot } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { type Column, DataTable, type TableFilter } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import example from "@/examples/agent-run.json" with { type: "json" };
import type { Run } from "@/lib/services/agent-runs/run";
import type { Page } from "@/lib/services/core";
import { RISKS, RUN_STATUSES } from "./names";
import { useUpload } from "./use-upload";

const QUIET = "whitespace-nowrap text-muted-foreground";

const COLUMNS: Column<Run>[] = [
  {
    id: "title",
    header: "Task",
    sort: "asc",
    className: "w-full",
    cell: ({ id, title }) => (
      <Link href={`/runs/${id}`} prefetch={false} className="line-clamp-2 font-medium wrap-anywhere">
        {title}
      </Link>
    ),
  },
  {
    id: "status",
    header: "Status",
    sort: "asc",
    cell: ({ status }) => <Badge tone={RUN_STATUSES[status].tone}>{RUN_STATUSES[status].name}</Badge>,
  },
  {
    id: "failures",
    header: "Not verified",
    sort: "desc",
    hideBelow: "md",
    className: `${QUIET} tabular-nums`,
    cell: ({ failures, claims }) => `${failures} of ${claims}`,
  },
  { id: "risk", header: "Risk", hideBelow: "lg", className: QUIET, cell: ({ risk }) => RISKS[risk].name },
  { id: "author", header: "Checked by", hideBelow: "lg", className: QUIET, cell: ({ authorName }) => authorName },
  {
    id: "checked",
    header: "Checked",
    sort: "desc",
    hideBelow: "sm",
    className: QUIET,
    cell: ({ createdAt }) => <Time value={createdAt} />,
  },
];

const FILTERS: TableFilter[] = [
  {
    name: "status",
    label: "Status",
    all: "Any status",
    options: Object.entries(RUN_STATUSES).map(([value, { name }]) => ({ value, label: name })),
  },
];

export function RunsTable({ page }: { page: Page<Run> }): ReactNode {
  const { run, pending } = useUpload({ inline: false });
  return (
    <DataTable
      label="Agent runs"
      page={page}
      columns={COLUMNS}
      rowId={({ id }) => id}
      rowHref={({ id }) => `/runs/${id}`}
      search="Search runs"
      filters={FILTERS}
      empty={
        <EmptyState
          icon={Bot}
          title="No runs yet"
          description="Agents sometimes report work that they did not do. Check a transcript to see each claim beside its evidence."
        >
          <Button loading={pending} onClick={() => run(JSON.stringify(example))}>
            Try an invented example
          </Button>
        </EmptyState>
      }
    />
  );
}
