import { toast } from "@/components/ui/toast";
import type { LiveEditor } from "./live-editor";

/** Tells of a change that was just made to the text, and offers to undo that change and no other. */
export function toastUndo(editor: LiveEditor, message: string): void {
  const { text } = editor;
  const onClick = (): void => {
    if (editor.text === text) editor.undo();
    else toast("The draft has changed since. Use Undo in the editor to step back.", { tone: "fail" });
  };
  toast(message, { action: { label: "Undo", onClick } });
}
