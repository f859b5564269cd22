import { Archive, Ellipsis, History, Plus, Scale, Send, Trash2 } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { archive, discard, requestReview } from "@/app/(dashboard)/actions";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { useAction } from "@/components/ui/use-action";
import { HistoryDialog } from "../history/history-dialog";
import { useDraft } from "../session-context";

export function MoreMenu({ locked }: { locked: boolean }): ReactNode {
  const { session, draft, current, stored } = useDraft();
  const router = useRouter();
  const [dialog, setDialog] = useState<"history" | "delete" | null>(null);
  const close = (): void => setDialog(null);
  const sending = useAction(() => session.perform(requestReview), { success: "Sent for review." });
  const archiving = useAction(() => session.perform(archive), { success: "Archived." });
  const deleting = useAction(() => session.onSaved(discard), {
    success: "Deleted.",
    onSuccess: () => router.replace("/drafts"),
  });
  const judging = useAction(() => session.onSaved(async ({ id }) => ({ ok: true, data: id })), {
    onSuccess: (id) => router.push(`/drafts/${id}/judge`),
  });
  const checked = Boolean(draft?.latestVersion);

  return (
    <>
      <Menu
        trigger={
          <Button aria-label="More actions" disabled={!stored} className="px-2.5!">
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem asChild>
          <Link href="/">
            <Plus /> New draft
          </Link>
        </MenuItem>
        <MenuItem disabled={!checked} onSelect={() => setDialog("history")}>
          <History /> Version history
        </MenuItem>
        <MenuItem onSelect={() => judging.run()}>
          <Scale /> Judge against the sources
        </MenuItem>
        <MenuItem disabled={locked || (current && draft?.status === "in_review")} onSelect={() => sending.run()}>
          <Send /> Send for review
        </MenuItem>
        <MenuSeparator />
        {checked ? (
          <MenuItem disabled={locked} onSelect={() => archiving.run()}>
            <Archive /> Archive
          </MenuItem>
        ) : (
          <MenuItem danger disabled={locked} onSelect={() => setDialog("delete")}>
            <Trash2 /> Delete
          </MenuItem>
        )}
      </Menu>
      {dialog === "history" && <HistoryDialog onClose={close} />}
      <Dialog
        open={dialog === "delete"}
        onOpenChange={close}
        size="sm"
        title="Delete this draft?"
        description="Its text cannot be brought back."
      >
        <DialogFooter>
          <Button variant="danger" loading={deleting.pending} onClick={() => deleting.run()}>
            Delete draft
          </Button>
        </DialogFooter>
      </Dialog>
    </>
  );
}
