import { openFile } from "@/app/(dashboard)/actions";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import type { ActionResult } from "@/lib/auth/request";
import type { LiveEditor } from "./live-editor";
import { toastUndo } from "./toast-undo";

/** A larger request would be cut off before the server could say why. */
const LARGEST_UPLOAD = 25 * 1024 * 1024;

/** Makes a chosen or dropped file the draft's text. */
export function useOpenFile(editor: LiveEditor): { open: (files: FileList | null) => void; opening: boolean } {
  const { run, pending } = useAction(async (file: File): Promise<ActionResult<string>> => {
    const result = await openFile(file);
    if (result.ok && result.data !== editor.text) {
      const replacing = !editor.state.empty;
      editor.replaceAll(result.data);
      if (replacing) toastUndo(editor, `Replaced the draft with ${file.name}.`);
    }
    return result;
  });

  function open(files: FileList | null): void {
    const [file, another] = files ?? [];
    if (!file) return;
    if (another) toast("Drop one file at a time.", { tone: "fail" });
    else if (file.size > LARGEST_UPLOAD) toast(`${file.name}: the file is over the limit of 25 MB.`, { tone: "fail" });
    else run(file);
  }

  return { open, opening: pending };
}
