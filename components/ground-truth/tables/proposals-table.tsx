"use client";

import { Inbox } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { DataTable, type Column, type TableFilter } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import type { Page } from "@/lib/services/core";
import type { Proposal } from "@/lib/services/truth/list-proposals";
import { ProposalButtons } from "../editing/proposal-dialogs";
import { useEditor } from "../editor-context";
import { WhoAndWhen } from "./shared-columns";

const STATUSES = {
  open: { label: "Waiting", tone: "warn" },
  accepted: { label: "Accepted", tone: "pass" },
  declined: { label: "Declined", tone: "neutral" },
} as const;

const COLUMNS: Column<Proposal>[] = [
  { id: "proposal", header: "Proposal", cell: (proposal) => <ProposalText proposal={proposal} /> },
  {
    id: "proposed",
    header: "Proposed",
    sort: "desc",
    hideBelow: "md",
    className: "w-36",
    cell: ({ proposedByName, proposedAt }) => <WhoAndWhen who={proposedByName} when={proposedAt} />,
  },
  {
    id: "status",
    header: "Decision",
    sort: "desc",
    className: "w-0 sm:w-48",
    cell: (proposal) => <Decision proposal={proposal} />,
  },
];

const FILTERS: TableFilter[] = [
  {
    name: "status",
    label: "Decision",
    options: Object.entries(STATUSES).map(([value, { label }]) => ({ value, label })),
  },
];

export function ProposalsTable({ page }: { page: Page<Proposal> }): ReactNode {
  return (
    <DataTable
      label="Proposals"
      page={page}
      columns={COLUMNS}
      rowId={({ id }) => id}
      search="Search proposals"
      filters={FILTERS}
      empty={
        <EmptyState
          icon={Inbox}
          title="No proposals"
          description="On an unverified claim, a writer can propose a new fact, or say which fact it is about."
        />
      }
    />
  );
}

function ProposalText({ proposal: { kind, name, value, context, note, draftId } }: { proposal: Proposal }): ReactNode {
  const headline = { fact: `${name}: ${value}`, alias: `“${value}” means ${name}`, quote: `${name} said “${value}”` }[
    kind
  ];
  return (
    <div className="flex flex-col gap-1 wrap-anywhere">
      <p className="font-medium">{headline}</p>
      {context && <p className="line-clamp-3 border-l-2 pl-2 text-[13px] text-muted-foreground">{context}</p>}
      {note && <p className="text-[13px]">{note}</p>}
      {draftId && (
        <Link href={`/drafts/${encodeURIComponent(draftId)}`} prefetch={false} className="link w-fit text-[13px]">
          Open the draft
        </Link>
      )}
    </div>
  );
}

function Decision({ proposal }: { proposal: Proposal }): ReactNode {
  const { canEdit } = useEditor();
  if (canEdit && proposal.status === "open") return <ProposalButtons proposal={proposal} />;
  const { label, tone } = STATUSES[proposal.status];
  return (
    <>
      <Badge tone={tone}>{label}</Badge>
      <p className="mt-0.5 text-xs text-muted-foreground">
        {[proposal.decidedByName, proposal.decisionNote].filter(Boolean).join(": ")}
      </p>
    </>
  );
}
