import type { ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { useSaveState, useSession } from "../session-context";

/** Shown only when the writer has to act for the text to be safe. */
export function SaveNotice(): ReactNode {
  const session = useSession();
  const save = useSaveState();
  if (save.kind === "conflict") {
    const actions = (
      <>
        <Button size="sm" onClick={() => session.takeText(save.theirs)}>
          Use the other text
        </Button>
        <Button size="sm" onClick={() => session.keepMyText(save.theirs)}>
          Keep mine
        </Button>
      </>
    );
    return (
      <Banner role="alert" tone="warn" title="This draft was changed somewhere else" actions={actions}>
        Nothing has been overwritten. Choose which text to keep.
        <details className="mt-1">
          <summary className="text-muted-foreground">Read the other text</summary>
          <p tabIndex={0} className="mt-1 max-h-40 overflow-y-auto whitespace-pre-wrap">
            {save.theirs.text}
          </p>
        </details>
      </Banner>
    );
  }
  if (save.kind === "refused") {
    const retry = (
      <Button size="sm" onClick={() => session.sync()}>
        Try again
      </Button>
    );
    return (
      <Banner role="alert" tone="fail" title="Your changes are not saved" actions={retry}>
        {save.message}
      </Banner>
    );
  }
  if (save.kind === "offline" && !save.backedUp) {
    return (
      <Banner role="alert" tone="warn" title="Keep this tab open">
        The server cannot be reached, and this browser will not keep a copy of your text.
      </Banner>
    );
  }
  return null;
}
