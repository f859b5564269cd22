import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** Without one of these, the plain text says the same, and keeps the line breaks of copied Markdown. */
const STRUCTURE = /<(a|table|[ou]l|h[1-6]|strong|b|em|i|blockquote)[\s>]|mso-list/i;

/** Pastes from Docs, Word or a web page as Markdown. Pasting as plain text sends no HTML, so it is left alone. */
export function richPaste(): Extension {
  // The converter is large, so it loads beside the editor; a paste that beats it waits for it.
  const converter = import("@/lib/files/html/html-to-markdown");
  converter.catch(() => undefined);
  return EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      const html = clipboardData?.getData("text/html") ?? "";
      if (view.state.readOnly || !STRUCTURE.test(html)) return false;
      const plain = clipboardData?.getData("text/plain") ?? "";
      void converter
        .then(({ htmlToMarkdown }) => htmlToMarkdown(html) || plain)
        .catch(() => plain)
        .then((text) => {
          view.dispatch(view.state.replaceSelection(text), { userEvent: "input.paste", scrollIntoView: true });
        });
      return true;
    },
  });
}
