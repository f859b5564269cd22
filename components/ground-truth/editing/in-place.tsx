"use client";

import { Pencil } from "lucide-react";
import { useRef, useState, type ChangeEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import type { ActionResult } from "@/lib/auth/request";
import type { Impact } from "@/lib/services/impact/with-impact";
import { useEditor } from "../editor-context";
import { SaveFailure } from "./save-failure";
import { useSave, useSeenVersion } from "./use-save";

interface EditProps {
  /** What is being edited, for a screen reader. */
  label: string;
  text: string;
  version: number;
  multiline?: boolean;
  hint?: (text: string) => ReactNode;
  save: (edit: { text: string; version: number; reason: string }) => Promise<ActionResult<Impact>>;
}

/** A table cell that an admin can edit where it stands. Enter saves, and Escape cancels. */
export function InPlace({ children, ...edit }: EditProps & { children: ReactNode }): ReactNode {
  const { canEdit } = useEditor();
  const [editing, setEditing] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  if (!canEdit) return children;

  function close(): void {
    flushSync(() => setEditing(false));
    opener.current?.focus();
  }

  if (editing) return <EditForm {...edit} onClose={close} />;
  return (
    <button
      ref={opener}
      type="button"
      onClick={() => setEditing(true)}
      className="group -mx-1.5 flex min-h-7 max-w-full items-center gap-2 rounded-md px-1.5 py-0.5 text-left hover:bg-muted"
    >
      <span className="sr-only">Edit {edit.label}: </span>
      {children}
      <Pencil className="size-3 shrink-0 text-muted-foreground opacity-50 group-hover:opacity-100" />
    </button>
  );
}

function EditForm({
  label,
  text: current,
  version,
  multiline,
  hint,
  save,
  onClose,
}: EditProps & { onClose: () => void }): ReactNode {
  const [text, setText] = useState(current);
  const [reason, setReason] = useState("");
  const saving = useSave(save, { said: "Saved", onSaved: onClose });
  const seen = useSeenVersion(version, saving);
  const control = {
    "aria-label": label,
    autoFocus: true,
    value: text,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => setText(event.target.value),
  };
  return (
    <form
      className="flex min-w-44 cursor-auto flex-col gap-2 py-1"
      onClick={(event) => event.stopPropagation()}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
      onSubmit={(event) => {
        event.preventDefault();
        saving.run({ text, version: seen, reason });
      }}
    >
      {multiline ? (
        <Textarea rows={4} {...control} />
      ) : (
        <Input required onFocus={(event) => event.target.select()} {...control} />
      )}
      {hint && <p className="text-xs text-muted-foreground">{hint(text)}</p>}
      <Input
        aria-label="Why (optional)"
        placeholder="Why (optional)"
        maxLength={500}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <SaveFailure failure={saving.failure} nowSays={current.replaceAll("\n", ", ")} />
      <div className="flex gap-2">
        <Button type="submit" size="sm" variant="primary" loading={saving.pending}>
          Save
        </Button>
        <Button size="sm" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
