"use client";

import { Lock, MessageSquare } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { AUDIENCE_NAMES, STATUSES } from "@/components/drafts/names";
import { StatusBadge } from "@/components/drafts/status-badge";
import { Badge } from "@/components/ui/badge";
import type { Column, TableFilter } from "@/components/ui/data-table";
import { Time } from "@/components/ui/time";
import type { Tone } from "@/components/ui/tone";
import { countOf } from "@/components/ui/wording";
import type { Cause, ReviewRow } from "@/lib/services/review/queue-rows";
import { reviewHref } from "../review-href";

const CAUSES: Record<Cause, { name: string; tone: Tone; withNoFailure?: string }> = {
  leak: { name: "Leak", tone: "fail", withNoFailure: "Since made confidential" },
  blocked: { name: "Blocked", tone: "fail" },
  held: { name: "Held", tone: "warn", withNoFailure: "No failure, but a person must look" },
  flagged: { name: "Flagged", tone: "warn" },
  second_look: { name: "Second look", tone: "neutral", withNoFailure: "No failure" },
};

const QUIET = "whitespace-nowrap text-muted-foreground";

function Title({ row: { id, title, comments } }: { row: ReviewRow }): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <Link
        href={reviewHref(id, useSearchParams())}
        prefetch={false}
        data-review={id}
        className="line-clamp-2 scroll-my-20 font-medium wrap-anywhere"
      >
        {title}
      </Link>
      {comments > 0 && (
        <span
          role="img"
          aria-label={countOf(comments, "comment")}
          className="flex items-center gap-1 text-xs text-muted-foreground"
        >
          <MessageSquare className="size-3.5" />
          {comments}
        </span>
      )}
    </div>
  );
}

function Why({ row: { cause, fails } }: { row: ReviewRow }): ReactNode {
  const { name, tone, withNoFailure } = CAUSES[cause];
  return (
    <div className="flex items-center gap-2 text-[13px]">
      <Badge tone={tone}>
        {cause === "leak" && <Lock />}
        {name}
      </Badge>
      <span className={`${QUIET} max-sm:hidden`}>{fails > 0 ? countOf(fails, "failure") : withNoFailure}</span>
    </div>
  );
}

const TITLE: Column<ReviewRow> = {
  id: "title",
  header: "Draft",
  className: "w-full",
  cell: (row) => <Title row={row} />,
};
const AUTHOR: Column<ReviewRow> = {
  id: "author",
  header: "Author",
  hideBelow: "md",
  className: QUIET,
  cell: (row) => row.authorName,
};
const AUDIENCE: Column<ReviewRow> = {
  id: "audience",
  header: "Audience",
  hideBelow: "xl",
  className: QUIET,
  cell: ({ audience }) => AUDIENCE_NAMES[audience],
};

export const WAITING_COLUMNS: Column<ReviewRow>[] = [
  TITLE,
  { id: "priority", header: "Why", sort: "asc", cell: (row) => <Why row={row} /> },
  AUDIENCE,
  AUTHOR,
  {
    id: "age",
    header: "Sent",
    sort: "asc",
    hideBelow: "sm",
    className: QUIET,
    cell: (row) => <Time value={row.queuedAt} />,
  },
];

export const DECIDED_COLUMNS: Column<ReviewRow>[] = [
  TITLE,
  {
    id: "decision",
    header: "Decision",
    cell: ({ state }) => state !== "open" && state !== "withdrawn" && <StatusBadge status={state} />,
  },
  AUDIENCE,
  AUTHOR,
  { id: "reviewer", header: "Reviewer", hideBelow: "md", className: QUIET, cell: (row) => row.closedByName },
  {
    id: "decided",
    header: "Decided",
    sort: "desc",
    hideBelow: "sm",
    className: QUIET,
    cell: ({ closedAt }) => closedAt && <Time value={closedAt} />,
  },
];

export const WAITING_FILTERS: TableFilter[] = [
  {
    name: "cause",
    label: "Reason",
    options: Object.entries(CAUSES).map(([value, { name }]) => ({ value, label: name })),
  },
  {
    name: "audience",
    label: "Audience",
    options: Object.entries(AUDIENCE_NAMES).map(([value, label]) => ({ value, label })),
  },
  {
    name: "author",
    label: "Author",
    all: "Any author",
    options: [
      { value: "others", label: "Other people's" },
      { value: "me", label: "Mine" },
    ],
  },
];

export const DECIDED_FILTERS: TableFilter[] = [
  {
    name: "decision",
    label: "Decision",
    options: (["approved", "changes_requested", "rejected"] as const).map((value) => ({
      value,
      label: STATUSES[value].name,
    })),
  },
  ...WAITING_FILTERS,
];
