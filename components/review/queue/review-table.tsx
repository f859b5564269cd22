"use client";

import { CheckCheck, History } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import type { Page } from "@/lib/services/core";
import type { ReviewRow } from "@/lib/services/review/queue-rows";
import { useKeys } from "../keys/use-keys";
import { reviewHref } from "../review-href";
import { DECIDED_COLUMNS, DECIDED_FILTERS, WAITING_COLUMNS, WAITING_FILTERS } from "./columns";

const LISTS = {
  waiting: {
    label: "Waiting drafts",
    columns: WAITING_COLUMNS,
    filters: WAITING_FILTERS,
    empty: (
      <EmptyState
        icon={CheckCheck}
        title="No drafts are waiting"
        description="A draft appears here when it is sent for review."
      />
    ),
  },
  decided: {
    label: "Decided drafts",
    columns: DECIDED_COLUMNS,
    filters: DECIDED_FILTERS,
    empty: (
      <EmptyState
        icon={History}
        title="Nothing has been decided yet"
        description="Approvals, rejections and requests for changes are kept here."
      />
    ),
  },
};

/** The arrows put the focus on a row's link, so Enter opens it. */
export function ReviewTable({ list, page }: { list: keyof typeof LISTS; page: Page<ReviewRow> }): ReactNode {
  const search = useSearchParams();
  const [activeId, setActiveId] = useState<string>();

  function move(by: number): void {
    const links = [...document.querySelectorAll<HTMLElement>("a[data-review]")];
    const at = links.findIndex((link) => link === document.activeElement);
    const link = links[at < 0 ? 0 : at + by];
    link?.focus();
    if (link) setActiveId(link.dataset.review);
  }
  useKeys({ ArrowDown: () => move(1), ArrowUp: () => move(-1) });

  return (
    <DataTable
      {...LISTS[list]}
      page={page}
      rowId={({ id }) => id}
      rowHref={({ id }) => reviewHref(id, search)}
      activeRowId={activeId}
      search="Search titles and authors"
    />
  );
}
