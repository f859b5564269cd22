import { Files } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { DataTable, type Column, type TableFilter } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import { SOURCE_FORMATS } from "@/lib/files/sources/formats";
import type { Page } from "@/lib/services/core";
import type { SourceRow } from "@/lib/services/sources/list-sources";
import { sourceHref } from "./source-href";

const QUIET = "whitespace-nowrap text-muted-foreground";

function hrefOf({ name, hit }: SourceRow): string {
  return sourceHref(name, hit?.line);
}

function sizeOf(bytes: number): string {
  return bytes < 1_000_000 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}

function Name(row: SourceRow): ReactNode {
  return (
    <div className="flex flex-col gap-0.5 wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Link href={hrefOf(row)} prefetch={false} className="font-medium">
          {row.name}
        </Link>
        {row.internal && <Badge tone="warn">Internal</Badge>}
        {row.warning && <Badge title={row.warning}>Partly read</Badge>}
      </div>
      {row.hit && (
        <p className="text-[13px] text-muted-foreground">
          {row.hit.parts.map((part, at) =>
            at % 2 === 0 ? (
              part
            ) : (
              <mark key={at} className="rounded-xs bg-accent-soft font-medium text-foreground">
                {part}
              </mark>
            ),
          )}
        </p>
      )}
    </div>
  );
}

const COLUMNS: Column<SourceRow>[] = [
  { id: "name", header: "Name", sort: "asc", className: "w-full", cell: (row) => <Name {...row} /> },
  {
    id: "format",
    header: "Kind",
    hideBelow: "md",
    className: QUIET,
    cell: ({ format }) => SOURCE_FORMATS[format].name,
  },
  {
    id: "size",
    header: "Size",
    sort: "desc",
    hideBelow: "md",
    className: `${QUIET} text-right tabular-nums`,
    cell: ({ bytes }) => sizeOf(bytes),
  },
  { id: "by", header: "Uploaded by", hideBelow: "lg", className: QUIET, cell: (row) => row.updatedByName },
  {
    id: "updated",
    header: "Uploaded",
    sort: "desc",
    hideBelow: "sm",
    className: QUIET,
    cell: ({ updatedAt }) => <Time value={updatedAt} />,
  },
];

const FILTERS: TableFilter[] = [
  {
    name: "use",
    label: "Use",
    all: "Any use",
    options: [
      { value: "external", label: "Open to any draft" },
      { value: "internal", label: "Internal" },
    ],
  },
];

interface SourcesTableProps {
  page: Page<SourceRow>;
  /** For those who may change sources. */
  menu?: (row: SourceRow) => ReactNode;
}

export function SourcesTable({ page, menu }: SourcesTableProps): ReactNode {
  return (
    <DataTable
      label="Sources"
      page={page}
      columns={menu ? [...COLUMNS, { id: "menu", header: "Actions", hideHeader: true, cell: menu }] : COLUMNS}
      rowId={({ id }) => id}
      rowHref={hrefOf}
      search="Search names and text"
      filters={FILTERS}
      empty={
        <EmptyState
          icon={Files}
          title="No sources yet"
          description={
            menu
              ? "Add a call transcript or a report. A quote or figure that it holds then passes, with the passage as evidence."
              : "When an admin adds transcripts and reports here, the quotes and figures that they hold will pass."
          }
        />
      }
    />
  );
}
