import { markdownKeymap, markdownLanguage } from "@codemirror/lang-markdown";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const quiet = "var(--color-muted-foreground)";

const highlights = HighlightStyle.define([
  { tag: tags.heading1, fontSize: "1.4em", fontWeight: "600", letterSpacing: "-0.015em" },
  { tag: tags.heading2, fontSize: "1.15em", fontWeight: "600" },
  { tag: [tags.heading, tags.strong], fontWeight: "600" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: tags.strikethrough, textDecoration: "line-through" },
  { tag: tags.monospace, fontFamily: "var(--font-mono)", fontSize: "0.9em" },
  { tag: [tags.processingInstruction, tags.url, tags.contentSeparator], color: quiet, fontWeight: "400" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "16px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.75" },
  ".cm-content": {
    padding: "clamp(16px, 3vw, 32px) max(clamp(16px, 3vw, 40px), 50% - 360px)",
    caretColor: "currentColor",
    outline: "none",
  },
  ".cm-line": { padding: "0" },
  ".cm-placeholder": { color: quiet },
});

/** Markdown that reads as prose: wrapped lines, real headings, and its punctuation played down. */
export const prose: Extension = [
  markdownLanguage,
  Prec.high(keymap.of(markdownKeymap)),
  syntaxHighlighting(highlights),
  EditorView.lineWrapping,
  theme,
];
