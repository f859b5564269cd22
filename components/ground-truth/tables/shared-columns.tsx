"use client";

import { History, Trash2 } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { Column } from "@/components/ui/data-table";
import { Time } from "@/components/ui/time";
import type { ItemId } from "@/lib/services/truth/store/item";
import { DeleteDialog } from "../editing/delete-dialog";
import { useEditor } from "../editor-context";
import { versionsHref } from "../links";

export function WhoAndWhen({ who, when }: { who: string; when: string }): ReactNode {
  return (
    <span className="whitespace-nowrap">
      <Time value={when} />
      <span className="block max-w-36 truncate text-xs text-muted-foreground">{who}</span>
    </span>
  );
}

export const UPDATED_COLUMN: Column<{ updatedAt: string; updatedBy: string }> = {
  id: "updated",
  header: "Changed",
  sort: "desc",
  hideBelow: "md",
  className: "w-36",
  cell: ({ updatedAt, updatedBy }) => <WhoAndWhen who={updatedBy} when={updatedAt} />,
};

/** The last column: a row's versions, and its delete button. `nameOf` completes "Delete …". */
export function buttonsColumn<Row extends { key: string; version: number }>(
  kind: ItemId["kind"],
  nameOf: (row: Row) => string,
): Column<Row> {
  return {
    id: "buttons",
    header: "Actions",
    hideHeader: true,
    className: "w-0",
    cell: (row) => <ItemButtons item={{ kind, key: row.key, version: row.version }} name={nameOf(row)} />,
  };
}

function ItemButtons({ item, name }: { item: ItemId & { version: number }; name: string }): ReactNode {
  const { canEdit } = useEditor();
  return (
    <div className="flex justify-end max-sm:flex-col">
      <Button asChild variant="ghost" size="icon">
        <Link href={versionsHref(item)} aria-label={`Versions of ${name}`} title="Versions">
          <History />
        </Link>
      </Button>
      {canEdit && (
        <DeleteDialog
          item={item}
          name={name}
          trigger={
            <Button variant="ghost" size="icon" aria-label={`Delete ${name}`} title="Delete">
              <Trash2 />
            </Button>
          }
        />
      )}
    </div>
  );
}
