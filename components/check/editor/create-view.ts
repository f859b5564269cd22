import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Compartment, EditorState, type Extension, type TransactionSpec } from "@codemirror/state";
import { EditorView, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { labelChips } from "./label-chips";
import { prose } from "./prose-theme";
import { richPaste } from "./rich-paste";
import { underlines } from "./underlines";

const editability = new Compartment();

function readOnlyIf(readOnly: boolean): Extension {
  return EditorState.readOnly.of(readOnly);
}

export function setReadOnly(readOnly: boolean): TransactionSpec {
  return { effects: editability.reconfigure(readOnlyIf(readOnly)) };
}

interface ViewOptions {
  parent: HTMLElement;
  text: string;
  readOnly: boolean;
  onUpdate: (update: ViewUpdate) => void;
}

export function createView({ parent, text, readOnly, onUpdate }: ViewOptions): EditorView {
  return new EditorView({
    parent,
    doc: text,
    extensions: [
      history(),
      // The page takes Ctrl+Enter for Check.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
      prose,
      underlines,
      labelChips,
      richPaste(),
      placeholder("Paste or write a draft, or drop a .docx, .md or .txt file here."),
      editability.of(readOnlyIf(readOnly)),
      EditorView.contentAttributes.of({
        "aria-label": "Draft",
        spellcheck: "true",
        autocapitalize: "on",
        tabindex: "0",
      }),
      // The page reads a dropped file; CodeMirror would insert its bytes as they are.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(onUpdate),
    ],
  });
}
