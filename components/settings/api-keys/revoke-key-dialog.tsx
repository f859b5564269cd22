"use client";

import type { ReactNode } from "react";
import { revoke } from "@/app/(dashboard)/settings/api-keys/actions";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { useAction } from "@/components/ui/use-action";

export function RevokeKeyDialog({ id, name }: { id: string; name: string }): ReactNode {
  const { run, pending } = useAction(revoke, { success: `Revoked “${name}”` });
  return (
    <Dialog
      title={`Revoke “${name}”?`}
      description="Whatever uses this key is refused from its next request. This cannot be undone."
      size="sm"
      trigger={
        <Button size="sm" aria-label={`Revoke ${name}`}>
          Revoke
        </Button>
      }
    >
      <DialogFooter>
        <Button variant="danger" loading={pending} onClick={() => run(id)}>
          Revoke key
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
