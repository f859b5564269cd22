"use client";

import { CircleCheck } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { DataTable, type Column } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import { withReadableDays } from "@/components/ui/wording";
import type { Page } from "@/lib/services/core";
import type { WrongDraft } from "@/lib/services/impact/list-wrong-drafts";

const FAILURES_SHOWN = 3;

const COLUMNS: Column<WrongDraft>[] = [
  {
    id: "title",
    header: "Draft",
    sort: "asc",
    className: "w-[36%]",
    cell: ({ id, title, stage, authorName }) => (
      <>
        <Link href={`/drafts/${id}`} className="font-medium wrap-anywhere hover:underline">
          {title}
        </Link>
        <span className="mt-1 flex flex-wrap items-center gap-2 text-xs text-muted-foreground">
          <Badge tone={stage === "published" ? "fail" : "warn"}>
            {stage === "published" ? "Published" : "Approved"}
          </Badge>
          {authorName}
        </span>
      </>
    ),
  },
  {
    id: "failures",
    header: "What is now wrong",
    cell: ({ failures }) => (
      <ul className="flex flex-col gap-1 text-[13px] wrap-anywhere">
        {failures.slice(0, FAILURES_SHOWN).map(({ start, value, explanation }) => (
          <li key={start}>
            <span className="block font-medium">“{value}”</span>{" "}
            <span className="text-muted-foreground">{withReadableDays(explanation, value)}</span>
          </li>
        ))}
        {failures.length > FAILURES_SHOWN && (
          <li className="text-muted-foreground">and {failures.length - FAILURES_SHOWN} more</li>
        )}
      </ul>
    ),
  },
  {
    id: "since",
    header: "Since",
    sort: "desc",
    hideBelow: "md",
    className: "w-36",
    cell: ({ since }) => <Time value={since} />,
  },
];

export function ImpactTable({ page }: { page: Page<WrongDraft> }): ReactNode {
  return (
    <DataTable
      label="Drafts that are now wrong"
      page={page}
      columns={COLUMNS}
      rowId={({ id, stage }) => `${id} ${stage}`}
      rowHref={({ id }) => `/drafts/${id}`}
      search="Search drafts"
      empty={
        <EmptyState
          icon={CircleCheck}
          title="No draft has been made wrong"
          description="Each change re-checks the approved and published drafts that rest on it."
        />
      }
    />
  );
}
