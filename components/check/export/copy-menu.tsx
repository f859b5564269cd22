import { ChevronDown, Copy, Download, Tags } from "lucide-react";
import type { ReactNode } from "react";
import { takeCopy } from "@/app/(dashboard)/actions";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { useAction } from "@/components/ui/use-action";
import type { ActionResult } from "@/lib/auth/request";
import type { DraftCopy } from "@/lib/services/drafts/export-draft";
import { useSession } from "../session-context";
import { type Clip, CLIPBOARD_REFUSED, writeClipboard } from "./clipboard";
import { download, saveFile } from "./download";

/** Every copy comes from the server, which checks the draft again and adds the flag of an internal one. */
export function CopyMenu(): ReactNode {
  const session = useSession();

  async function copy(types: (keyof Clip)[]): Promise<ActionResult<DraftCopy>> {
    const taking = session.onSaved(takeCopy);
    const clip = taking.then((taken): Clip => {
      if (!taken.ok) throw new Error(taken.message);
      const { markdown, html } = taken.data;
      return types.includes("text/html") ? { "text/plain": markdown, "text/html": html } : { "text/plain": markdown };
    });
    const written = await writeClipboard(types, clip);
    const taken = await taking;
    return taken.ok && !written ? { ok: false, code: "unexpected", message: CLIPBOARD_REFUSED } : taken;
  }

  async function save(format: "md" | "html" | "labelled"): Promise<ActionResult<DraftCopy>> {
    const taken = await session.onSaved(takeCopy);
    if (!taken.ok) return taken;
    const { labelled, title } = taken.data;
    if (format === "labelled") saveFile(new Blob([labelled], { type: "text/markdown" }), title, "labelled.md");
    else download(taken.data, format);
    return taken;
  }

  const copying = useAction(copy, { success: "Copied." });
  const saving = useAction(save);
  return (
    <Menu
      align="start"
      trigger={
        <Button size="sm" loading={copying.pending || saving.pending}>
          Copy or download <ChevronDown />
        </Button>
      }
    >
      <MenuItem onSelect={() => copying.run(["text/plain", "text/html"])}>
        <Copy /> Copy with formatting
      </MenuItem>
      <MenuItem onSelect={() => copying.run(["text/plain"])}>
        <Copy /> Copy as Markdown
      </MenuItem>
      <MenuSeparator />
      <MenuItem onSelect={() => saving.run("md")}>
        <Download /> Download as Markdown
      </MenuItem>
      <MenuItem onSelect={() => saving.run("html")}>
        <Download /> Download as a web page
      </MenuItem>
      <MenuItem onSelect={() => saving.run("labelled")}>
        <Tags /> Download with labels
      </MenuItem>
    </Menu>
  );
}
