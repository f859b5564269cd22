"use client";

import {
  functionalUpdate,
  rowPaginationFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowData,
} from "@tanstack/react-table";
import { clsx } from "clsx";
import { ArrowDown, ArrowUp, ChevronsUpDown, SearchX } from "lucide-react";
import { useRouter } from "next/navigation";
import { useMemo, type MouseEvent, type ReactNode } from "react";
import type { Page } from "@/lib/services/core";
import { Button } from "../button";
import { Card } from "../card";
import { EmptyState } from "../empty-state";
import { TablePager } from "./table-pager";
import { TableToolbar, type TableFilter } from "./table-toolbar";
import { useTableAddress } from "./use-table-address";

const features = tableFeatures({ rowSortingFeature, rowPaginationFeature });
const HIDDEN_BELOW = { sm: "max-sm:hidden", md: "max-md:hidden", lg: "max-lg:hidden", xl: "max-xl:hidden" };
const SORT_ICONS = { asc: ArrowUp, desc: ArrowDown, none: ChevronsUpDown };
const SORT_WORDS = { asc: "ascending", desc: "descending", none: undefined } as const;

export interface Column<Row> {
  /** For a sortable column, one of the list verb's sorts. */
  id: string;
  header: string;
  cell: (row: Row) => ReactNode;
  /** Makes it sortable, and says which way the first click sorts. */
  sort?: "asc" | "desc";
  hideBelow?: keyof typeof HIDDEN_BELOW;
  /** Keeps the header for screen readers only, as for a column of buttons. */
  hideHeader?: boolean;
  className?: string;
}

interface DataTableProps<Row> {
  label: string;
  page: Page<Row>;
  columns: readonly Column<Row>[];
  rowId: (row: Row) => string;
  /** A click anywhere on the row. The keyboard still needs a link or a button in one of its cells. */
  rowHref?: (row: Row) => string;
  onRowClick?: (row: Row) => void;
  activeRowId?: string;
  /** The search box's label. Without it there is no box. */
  search?: string;
  filters?: readonly TableFilter[];
  actions?: ReactNode;
  /** Shown when there are no rows and nothing is filtered. */
  empty: ReactNode;
}

/** One page of a list verb. Sorting, filters, search and paging go through the address to the server. */
export function DataTable<Row extends RowData>(props: DataTableProps<Row>): ReactNode {
  const { label, page, columns, rowId, rowHref, onRowClick, activeRowId, search, filters = [], actions, empty } = props;
  const router = useRouter();
  const address = useTableAddress();
  const sorting = [{ id: page.sort, desc: page.dir === "desc" }];
  const pagination = { pageIndex: page.page - 1, pageSize: page.size };

  const table = useTable({
    features,
    columns: useMemo(() => columns.map(defineColumn), [columns]),
    data: page.rows,
    getRowId: rowId,
    rowCount: page.total,
    state: { sorting, pagination },
    manualSorting: true,
    manualPagination: true,
    enableMultiSort: false,
    enableSortingRemoval: false,
    onSortingChange: (update) => {
      const [{ id, desc }] = functionalUpdate(update, sorting);
      address.set({ sort: id, dir: desc ? "desc" : "asc" });
    },
    onPaginationChange: (update) => address.set({ page: String(functionalUpdate(update, pagination).pageIndex + 1) }),
  });

  const filterNames = ["q", ...filters.map(({ name }) => name)];
  const filtered = page.q !== "" || filterNames.some(address.get);
  const clearFilters = (): void => address.set(Object.fromEntries(filterNames.map((name) => [name, ""])));

  function openRow(event: MouseEvent<HTMLElement>, row: Row): void {
    const target = event.target as Element;
    // React also bubbles clicks out of a cell's dialogs and menus, which are not inside the row.
    if (!event.currentTarget.contains(target) || target.closest("a, button, input, select, textarea, label")) return;
    if (window.getSelection()?.toString()) return;
    if (rowHref) router.push(rowHref(row));
    onRowClick?.(row);
  }

  return (
    <div className="flex min-w-0 flex-col gap-3">
      {(search || filters.length > 0 || actions) && <TableToolbar {...{ address, search, filters, actions }} />}
      <Card aria-busy={address.loading} className="relative overflow-hidden">
        {address.loading && <div className="absolute inset-x-0 top-0 z-10 h-0.5 animate-pulse bg-accent" />}
        {page.rows.length > 0 ? (
          <div
            role="group"
            aria-label={label}
            tabIndex={0}
            className="relative overflow-x-auto focus-visible:-outline-offset-2"
          >
            <table aria-label={label} className="w-full text-left">
              <thead>
                <tr>
                  {table.getLeafHeaders().map(({ id, column }, index) => (
                    <HeaderCell
                      key={id}
                      column={columns[index]}
                      sorted={column.getIsSorted() || "none"}
                      onSort={() => column.toggleSorting()}
                    />
                  ))}
                </tr>
              </thead>
              <tbody>
                {table.getRowModel().rows.map(({ id, original }) => (
                  <tr
                    key={id}
                    aria-current={id === activeRowId || undefined}
                    onClick={(event) => openRow(event, original)}
                    className={clsx(
                      "border-t aria-[current]:bg-accent-soft",
                      (rowHref || onRowClick) && "cursor-pointer hover:bg-muted/60",
                    )}
                  >
                    {columns.map((column) => (
                      <td key={column.id} className={clsx("h-11 py-2", cellClasses(column))}>
                        {column.cell(original)}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        ) : filtered ? (
          <EmptyState icon={SearchX} title="Nothing matches" description="Try other words, or fewer filters.">
            <Button onClick={clearFilters}>Clear filters</Button>
          </EmptyState>
        ) : (
          empty
        )}
      </Card>
      {page.rows.length > 0 && (
        <TablePager
          page={page}
          onPrevious={table.getCanPreviousPage() ? () => table.previousPage() : undefined}
          onNext={table.getCanNextPage() ? () => table.nextPage() : undefined}
        />
      )}
    </div>
  );
}

function defineColumn<Row extends RowData>({ id, header, sort }: Column<Row>): ColumnDef<typeof features, Row> {
  // TanStack sorts only columns that have an accessor, even when the server does the sorting.
  return { id, header, accessorFn: (row) => row, enableSorting: sort !== undefined, sortDescFirst: sort === "desc" };
}

function cellClasses<Row>({ hideBelow, className }: Column<Row>): string {
  return clsx("px-3 first:pl-4 last:pr-4", hideBelow && HIDDEN_BELOW[hideBelow], className);
}

interface HeaderCellProps<Row> {
  column: Column<Row>;
  sorted: keyof typeof SORT_ICONS;
  onSort: () => void;
}

function HeaderCell<Row>({ column, sorted, onSort }: HeaderCellProps<Row>): ReactNode {
  const Icon = SORT_ICONS[sorted];
  return (
    <th scope="col" aria-sort={SORT_WORDS[sorted]} className={clsx("h-9 bg-muted/40", cellClasses(column))}>
      <span
        className={clsx(
          "font-sans text-xs font-medium whitespace-nowrap text-muted-foreground",
          column.hideHeader && "sr-only",
        )}
      >
        {column.sort ? (
          <button type="button" onClick={onSort} className="inline-flex items-center gap-1 py-1 hover:text-foreground">
            {column.header}
            <Icon className={clsx("size-3", sorted === "none" && "opacity-50")} />
          </button>
        ) : (
          column.header
        )}
      </span>
    </th>
  );
}
