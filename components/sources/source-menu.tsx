import { Ellipsis, Lock, LockOpen, Replace, Trash2 } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { mark, remove } from "@/app/(dashboard)/sources/actions";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { useAction } from "@/components/ui/use-action";
import type { SourceRow } from "@/lib/services/sources/list-sources";
import type { Impact } from "@/lib/services/impact/with-impact";

interface SourceMenuProps {
  source: SourceRow;
  accept: string;
  onReplace: (file: File) => void;
  onImpact: (impact: Impact) => void;
}

export function SourceMenu({
  source: { id, name, internal },
  accept,
  onReplace,
  onImpact,
}: SourceMenuProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [confirming, setConfirming] = useState(false);
  const marking = useAction(mark, {
    success: internal ? "It now supports external drafts too." : "It no longer supports external drafts.",
    onSuccess: onImpact,
  });
  const deleting = useAction(remove, { success: "Deleted.", onSuccess: onImpact });

  return (
    <>
      <Menu
        trigger={
          <Button variant="ghost" size="icon" aria-label={`Actions for ${name}`}>
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem disabled={marking.pending} onSelect={() => marking.run({ id, internal: !internal })}>
          {internal ? <LockOpen /> : <Lock />} {internal ? "Open to external drafts" : "Mark as internal"}
        </MenuItem>
        <MenuItem onSelect={() => picker.current?.click()}>
          <Replace /> Replace with a file…
        </MenuItem>
        <MenuSeparator />
        <MenuItem danger onSelect={() => setConfirming(true)}>
          <Trash2 /> Delete
        </MenuItem>
      </Menu>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onReplace(target.files[0]);
          target.value = "";
        }}
      />
      <Dialog
        open={confirming}
        onOpenChange={setConfirming}
        size="sm"
        title={`Delete “${name}”?`}
        description="Claims that rest on it will no longer pass. Approved and published drafts are checked again at once."
      >
        <DialogFooter>
          <Button variant="danger" loading={deleting.pending} onClick={() => deleting.run({ id })}>
            Delete source
          </Button>
        </DialogFooter>
      </Dialog>
    </>
  );
}
