"use client";

import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { DataTable, type Column } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import type { AuditLine } from "@/lib/services/audit/list-audit";
import type { AuditFilters } from "@/lib/services/audit/list-audit-filters";
import type { Page } from "@/lib/services/core";
import { plainWords } from "./wording";

const QUIET = "whitespace-nowrap text-muted-foreground";

interface AuditTableProps {
  page: Page<AuditLine>;
  filters: AuditFilters;
  onOpen: (seq: number) => void;
}

export function AuditTable({ page, filters, onOpen }: AuditTableProps): ReactNode {
  const columns: Column<AuditLine>[] = [
    { id: "seq", header: "Entry", sort: "desc", className: `w-0 tabular-nums ${QUIET}`, cell: ({ seq }) => seq },
    {
      id: "summary",
      header: "What happened",
      cell: ({ seq, summary, actorName, at }) => (
        <>
          <button type="button" onClick={() => onOpen(seq)} className="line-clamp-2 text-left wrap-anywhere">
            {summary}
          </button>
          <p className="text-xs text-muted-foreground md:hidden">
            {actorName} · <Time value={at} />
          </p>
        </>
      ),
    },
    {
      id: "actor",
      header: "Who",
      sort: "asc",
      hideBelow: "md",
      className: "max-w-44 truncate",
      cell: (line) => line.actorName,
    },
    {
      id: "action",
      header: "Action",
      sort: "asc",
      hideBelow: "xl",
      className: QUIET,
      cell: (line) => plainWords(line.action),
    },
    {
      id: "at",
      header: "When",
      hideBelow: "md",
      className: `w-0 ${QUIET}`,
      cell: ({ at }) => <Time value={at} format="datetime" />,
    },
  ];
  return (
    <DataTable
      label="Audit log"
      page={page}
      columns={columns}
      rowId={({ seq }) => String(seq)}
      onRowClick={({ seq }) => onOpen(seq)}
      search="Search the log"
      filters={[
        {
          name: "about",
          label: "About",
          all: "About anything",
          options: filters.subjectTypes.map((type) => ({ value: type, label: plainWords(type) })),
        },
        {
          name: "actor",
          label: "Who",
          all: "By anyone",
          options: filters.actors.map(({ id, name }) => ({ value: id, label: name })),
        },
        { name: "from", label: "From", type: "date" },
        { name: "to", label: "To", type: "date" },
      ]}
      empty={
        <EmptyState
          icon={ScrollText}
          title="Nothing has happened yet"
          description="Checks, decisions, edits and sign-ins will appear here."
        />
      }
    />
  );
}
