"use client";

import { FileText } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { type Column, DataTable, type TableFilter } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import type { Page } from "@/lib/services/core";
import type { DraftRow } from "@/lib/services/drafts/list-drafts";
import { draftHref } from "./draft-href";
import { AUDIENCE_NAMES, STATUSES } from "./names";
import { StatusBadge } from "./status-badge";

const QUIET = "whitespace-nowrap text-muted-foreground";

const COLUMNS: Column<DraftRow>[] = [
  {
    id: "title",
    header: "Title",
    sort: "asc",
    className: "w-full",
    cell: ({ id, title }) => (
      <Link href={draftHref(id)} prefetch={false} className="line-clamp-2 font-medium wrap-anywhere">
        {title}
      </Link>
    ),
  },
  {
    id: "status",
    header: "Status",
    sort: "asc",
    cell: ({ status, nowWrong }) => (
      <div className="flex items-start gap-1.5 max-sm:flex-col">
        <StatusBadge status={status} />
        {nowWrong && <Badge tone="fail">Now wrong</Badge>}
      </div>
    ),
  },
  {
    id: "fails",
    header: "Failures",
    hideBelow: "lg",
    className: `${QUIET} text-right tabular-nums`,
    cell: ({ fails }) => fails ?? "–",
  },
  {
    id: "audience",
    header: "Audience",
    sort: "asc",
    hideBelow: "md",
    className: QUIET,
    cell: ({ audience }) => AUDIENCE_NAMES[audience],
  },
  { id: "author", header: "Author", sort: "asc", hideBelow: "lg", className: QUIET, cell: (row) => row.authorName },
  {
    id: "updated",
    header: "Updated",
    sort: "desc",
    hideBelow: "sm",
    className: QUIET,
    cell: ({ updatedAt }) => <Time value={updatedAt} />,
  },
];

const FILTERS: TableFilter[] = [
  {
    name: "status",
    label: "Status",
    all: "Any status",
    options: [
      ...Object.entries(STATUSES).map(([value, { name }]) => ({ value, label: name })),
      { value: "now_wrong", label: "Now wrong" },
      { value: "archived", label: "Archived" },
    ],
  },
  {
    name: "audience",
    label: "Audience",
    all: "Any audience",
    options: Object.entries(AUDIENCE_NAMES).map(([value, label]) => ({ value, label })),
  },
  { name: "author", label: "Author", all: "Any author", options: [{ value: "me", label: "Only mine" }] },
];

export function DraftsTable({ page }: { page: Page<DraftRow> }): ReactNode {
  return (
    <DataTable
      label="Drafts"
      page={page}
      columns={COLUMNS}
      rowId={({ id }) => id}
      rowHref={({ id }) => draftHref(id)}
      search="Search drafts"
      filters={FILTERS}
      empty={
        <EmptyState icon={FileText} title="No drafts yet" description="What you write on the Check page is kept here.">
          <Button asChild>
            <Link href="/">Check a draft</Link>
          </Button>
        </EmptyState>
      }
    />
  );
}
