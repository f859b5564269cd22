import { clsx } from "clsx";
import { Check, CloudOff, LoaderCircle, Lock, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { SaveState } from "../autosave/autosaver";
import type { SessionState } from "../draft-session";
import { useDraft, useSaveState } from "../session-context";

function describe(
  save: SaveState,
  { draft, stored }: SessionState,
): { text: string; Icon?: LucideIcon; urgent?: true } {
  if (save.kind === "offline") {
    return { text: save.backedUp ? "Offline. Kept on this device" : "Offline", Icon: CloudOff, urgent: true };
  }
  if (save.kind === "saving") return { text: "Saving…", Icon: LoaderCircle };
  if (save.kind !== "saved") return { text: "Not saved", Icon: TriangleAlert, urgent: true };
  if (draft && !draft.mayChange) return { text: `By ${draft.authorName}. You can read it and comment`, Icon: Lock };
  return stored ? { text: "Saved", Icon: Check } : { text: "Saves itself as you write" };
}

export function SaveIndicator(): ReactNode {
  const { text, Icon, urgent } = describe(useSaveState(), useDraft());
  return (
    <p className={clsx("flex items-center gap-1 text-xs", urgent ? "text-warn" : "text-muted-foreground")}>
      {Icon && <Icon className="size-3.5 shrink-0" />}
      <span aria-live={urgent ? "polite" : "off"}>{text}</span>
    </p>
  );
}
