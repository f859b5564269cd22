"use client";

import { clsx } from "clsx";
import { Upload } from "lucide-react";
import { useState, type ReactNode } from "react";

interface FileDropProps {
  label: string;
  hint?: ReactNode;
  /** Narrows the file picker only. A dropped file can be anything, so the server still checks. */
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileDrop({ label, hint, accept, multiple, disabled, onFiles }: FileDropProps): ReactNode {
  const [dragging, setDragging] = useState(false);

  function take(list: FileList | null): void {
    const files = [...(list ?? [])];
    if (!disabled && files.length > 0) onFiles(multiple ? files : files.slice(0, 1));
  }

  return (
    <label
      onDragOver={(event) => {
        event.preventDefault();
        setDragging(true);
      }}
      onDragLeave={() => setDragging(false)}
      onDrop={(event) => {
        event.preventDefault();
        setDragging(false);
        take(event.dataTransfer.files);
      }}
      className={clsx(
        "relative flex flex-col items-center gap-1 rounded-lg border border-dashed px-6 py-8 text-center",
        "outline-offset-2 outline-accent has-focus-visible:outline-2",
        dragging ? "border-accent bg-accent-soft" : "border-border-strong",
        disabled ? "opacity-60" : "cursor-pointer hover:bg-muted",
      )}
    >
      <Upload className="mb-1 size-5 text-muted-foreground" />
      <span className="font-medium">{label}</span>
      {hint && <span className="text-[13px] text-muted-foreground">{hint}</span>}
      <input
        type="file"
        className="sr-only"
        {...{ accept, multiple, disabled }}
        onChange={(event) => {
          take(event.target.files);
          // So that choosing the same file again, once mended, is noticed.
          event.target.value = "";
        }}
      />
    </label>
  );
}
