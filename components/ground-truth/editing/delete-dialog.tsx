"use client";

import type { ReactNode } from "react";
import { deleteItemAction } from "@/app/(dashboard)/ground-truth/actions";
import type { ItemId } from "@/lib/services/truth/store/item";
import { ChangeForm, FormDialog } from "./change-form";
import { useSave, useSeenVersion } from "./use-save";

interface DeleteProps {
  item: ItemId & { version: number };
  /** Completes "Delete …?". */
  name: string;
  trigger: ReactNode;
}

export function DeleteDialog({ item, name, trigger }: DeleteProps): ReactNode {
  return (
    <FormDialog
      title={`Delete ${name}?`}
      description="Drafts will no longer be checked against it. You can restore it from Changes."
      trigger={trigger}
      size="sm"
    >
      {(close) => <DeleteForm item={item} onDeleted={close} />}
    </FormDialog>
  );
}

function DeleteForm({ item, onDeleted }: Pick<DeleteProps, "item"> & { onDeleted: () => void }): ReactNode {
  const saving = useSave(deleteItemAction, { said: "Deleted", onSaved: onDeleted });
  const version = useSeenVersion(item.version, saving);
  return (
    <ChangeForm
      saving={saving}
      submit="Delete"
      danger
      onSubmit={(reason) => saving.run({ ...item, version, reason })}
    />
  );
}
