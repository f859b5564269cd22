import { type ReactNode, useEffect, useEffectEvent } from "react";
import { check } from "@/app/(dashboard)/actions";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import { useEditor, useSession } from "../session-context";

export function CheckButton(): ReactNode {
  const session = useSession();
  const empty = useEditor("empty");
  const { run, pending } = useAction(() => session.perform(check), {
    onSuccess: ({ latestVersion }) => toast(`Checked, and kept as version ${latestVersion?.number}.`),
  });

  function start(): void {
    if (empty) toast("The draft is empty: there is nothing to check.", { tone: "fail" });
    else if (!pending) run();
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.metaKey || event.ctrlKey)) return;
    if (event.target instanceof Element && event.target.closest("form, [role=dialog]")) return;
    event.preventDefault();
    start();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <Button
      variant="primary"
      loading={pending}
      onClick={start}
      title="Ctrl+Enter or ⌘+Enter"
      aria-keyshortcuts="Control+Enter Meta+Enter"
    >
      Check
    </Button>
  );
}
