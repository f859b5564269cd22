"use client";

import { History } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { restoreVersionAction } from "@/app/(dashboard)/ground-truth/actions";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { DataTable, type Column, type TableFilter } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import { withReadableDays } from "@/components/ui/wording";
import type { Page } from "@/lib/services/core";
import type { ChangeView } from "@/lib/services/truth/list-changes";
import { ChangeForm, FormDialog } from "../editing/change-form";
import { useSave, useSeenVersion } from "../editing/use-save";
import { useEditor } from "../editor-context";
import { versionsHref } from "../links";
import { WhoAndWhen } from "./shared-columns";

const COLUMNS: Column<ChangeView>[] = [
  {
    id: "change",
    header: "Change",
    cell: (change) => (
      <div className="wrap-anywhere">
        <Link href={versionsHref(change)} prefetch={false} className="font-medium hover:underline">
          {change.name}
        </Link>
        <span className="text-xs text-muted-foreground"> · version {change.version}</span>
        <p className="text-[13px]">{withReadableDays(change.summary ?? "Only admins see this change.")}</p>
        {change.reason && <p className="text-xs text-muted-foreground">Why: {change.reason}</p>}
        <p className="text-xs text-muted-foreground sm:hidden">
          {change.actorName}, <Time value={change.at} />
        </p>
      </div>
    ),
  },
  {
    id: "at",
    header: "When",
    sort: "desc",
    hideBelow: "sm",
    className: "w-36",
    cell: ({ actorName, at }) => <WhoAndWhen who={actorName} when={at} />,
  },
  {
    id: "restore",
    header: "Restore",
    hideHeader: true,
    className: "w-0 text-right",
    cell: (change) => <Restore change={change} />,
  },
];

const FILTERS: TableFilter[] = [
  {
    name: "kind",
    label: "Kind",
    options: [
      { value: "fact", label: "Facts" },
      { value: "anti_fact", label: "Anti-facts" },
      { value: "quote", label: "Quotes" },
    ],
  },
];

export function ChangesTable({ page, ofOneItem }: { page: Page<ChangeView>; ofOneItem: boolean }): ReactNode {
  return (
    <DataTable
      label={ofOneItem ? "Versions" : "Changes"}
      page={page}
      columns={COLUMNS}
      rowId={({ id }) => String(id)}
      {...(!ofOneItem && { search: "Search by fact or person", filters: FILTERS })}
      empty={
        <EmptyState icon={History} title="No changes yet" description="Every edit and import will be listed here." />
      }
    />
  );
}

function Restore({ change }: { change: ChangeView }): ReactNode {
  const { canEdit } = useEditor();
  const isCurrent = change.version === change.current;
  if (isCurrent && !change.deleted) return <Badge>Current</Badge>;
  if (!canEdit || (change.deleted && !isCurrent)) return null;
  // To undo a deletion is to restore the version before it.
  const restore = change.deleted ? change.version - 1 : change.version;
  return (
    <FormDialog
      title={`Restore version ${restore} of “${change.name}”?`}
      description="It becomes the current version, with the values that it had then. Later versions stay in the list."
      size="sm"
      trigger={
        <Button
          size="sm"
          aria-label={change.deleted ? `Bring back ${change.name}` : `Restore version ${restore} of ${change.name}`}
        >
          {change.deleted ? "Bring back" : "Restore"}
        </Button>
      }
    >
      {(close) => <RestoreForm change={change} restore={restore} onSaved={close} />}
    </FormDialog>
  );
}

function RestoreForm({
  change: { kind, key, current },
  restore,
  onSaved,
}: {
  change: ChangeView;
  restore: number;
  onSaved: () => void;
}): ReactNode {
  const saving = useSave(restoreVersionAction, { said: "Restored", onSaved });
  const version = useSeenVersion(current, saving);
  return (
    <ChangeForm
      saving={saving}
      submit="Restore"
      onSubmit={(reason) => saving.run({ kind, key, restore, version, reason })}
    />
  );
}
