import { FileUp, Redo2, Undo2 } from "lucide-react";
import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { countOf } from "@/components/ui/wording";
import { useEditor, useSession } from "../session-context";
import { useOpenFile } from "./use-open-file";
import "@/components/report/claim.css";

function WordCount(): ReactNode {
  const words = useEditor("words");
  return (
    <p className="ml-auto pr-2 text-xs text-muted-foreground tabular-nums">{words > 0 && countOf(words, "word")}</p>
  );
}

export function EditorPane(): ReactNode {
  const { editor } = useSession();
  const canUndo = useEditor("canUndo");
  const canRedo = useEditor("canRedo");
  const readOnly = useEditor("readOnly");
  const { mount } = editor;
  const { open, opening } = useOpenFile(editor);
  const picker = useRef<HTMLInputElement>(null);
  const [dropping, setDropping] = useState(false);

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (readOnly) return;
    setDropping(event.type === "dragover");
    if (event.type === "drop") open(event.dataTransfer.files);
  }

  return (
    <Card
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
      className="relative flex min-h-0 flex-col overflow-hidden shadow-xs has-[.cm-focused]:border-accent/50 max-lg:h-[48dvh] max-lg:min-h-64"
    >
      <div ref={mount} className="min-h-0 flex-1" />
      <div className="flex items-center gap-0.5 border-t px-2 py-1">
        <Button
          variant="ghost"
          size="icon"
          aria-label="Undo"
          title="Undo"
          disabled={!canUndo || readOnly}
          onClick={() => editor.undo()}
        >
          <Undo2 />
        </Button>
        <Button
          variant="ghost"
          size="icon"
          aria-label="Redo"
          title="Redo"
          disabled={!canRedo || readOnly}
          onClick={() => editor.redo()}
        >
          <Redo2 />
        </Button>
        <Button variant="ghost" size="sm" disabled={readOnly} loading={opening} onClick={() => picker.current?.click()}>
          {!opening && <FileUp />} Open a file
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".docx,.md,.markdown,.txt"
          onChange={({ target }) => {
            open(target.files);
            target.value = "";
          }}
        />
        <WordCount />
      </div>
      {dropping && (
        <p className="pointer-events-none absolute inset-2 grid place-items-center rounded-md border-2 border-dashed border-accent bg-accent-soft/90 font-medium text-accent">
          Drop to open it as this draft
        </p>
      )}
    </Card>
  );
}
