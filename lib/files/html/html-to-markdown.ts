import type { Element, ElementContent, Root } from "hast";
import rehypeParse from "rehype-parse";
import rehypeRemark from "rehype-remark";
import remarkGfm from "remark-gfm";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { element, textOf } from "./element";
import { plainTable } from "./plain-table";
import { superscript } from "./superscript";

const DROPPED = new Set(["img", "svg", "style", "script", "noscript", "template", "nav", "meta", "title", "xml"]);
const HIDDEN = /mso-list:\s*ignore|display:\s*none/i;

/** Google Docs sends its links through a redirect, which would hide the source that is cited. */
function directLink(href: string): string {
  if (!href.startsWith("https://www.google.com/url?")) return href;
  return new URL(href).searchParams.get("q") ?? href;
}

/** Docs and Word say with styles what HTML says with tags. */
function tidy(node: ElementContent): ElementContent[] {
  if (node.type === "text") return [{ ...node, value: node.value.replaceAll("\u00a0", " ") }];
  if (node.type !== "element") return [];
  const style = String(node.properties.style ?? "");
  if (DROPPED.has(node.tagName) || HIDDEN.test(style) || node.properties.hidden) return [];

  let children = node.children.flatMap(tidy);
  // Docs wraps the whole of a copy in a <b> that is not bold.
  if (node.tagName === "b" && /font-weight:\s*(normal|400)/.test(style)) return children;
  if (node.tagName === "u" || node.tagName === "o:p") return children;
  if (node.tagName === "sup" || /vertical-align:\s*super/.test(style)) return raised(children);
  if (node.tagName === "span") {
    if (/font-style:\s*italic/.test(style)) children = [element("em", children)];
    if (/font-weight:\s*(bold|[6-9]00)/.test(style)) children = [element("strong", children)];
    if (/text-decoration:[^;]*line-through/.test(style)) children = [element("del", children)];
    return children;
  }
  if (node.tagName === "p" && /mso-list:\s*l\d/.test(style)) return [element("li", children)];
  if (node.tagName === "a") {
    // A bookmark, or a link to one, cites nothing.
    const href = String(node.properties.href ?? "#");
    return href.startsWith("#") ? children : [{ ...node, properties: { href: directLink(href) }, children }];
  }
  if (node.tagName === "table") return plainTable({ ...node, children });
  return [{ ...node, children: /^[ou]l$/.test(node.tagName) ? children : gatherItems(children) }];
}

function raised(nodes: ElementContent[]): ElementContent[] {
  const mark = textOf(nodes);
  if (!/^[\d, ]+$/.test(mark)) return nodes;
  return [{ type: "text", value: superscript(mark) }];
}

/** Word's list items are loose paragraphs. */
function gatherItems(nodes: ElementContent[]): ElementContent[] {
  const gathered: ElementContent[] = [];
  let list: Element | undefined;
  for (const node of nodes) {
    if (node.type === "element" && node.tagName === "li") {
      if (!list) gathered.push((list = element("ul", [])));
      list.children.push(node);
    } else if (!list || node.type !== "text" || node.value.trim()) {
      list = undefined;
      gathered.push(node);
    }
  }
  return gathered;
}

const converter = unified()
  // As a whole page, since the time to parse a fragment grows with the square of its length.
  .use(rehypeParse)
  .use(() => (tree: Root): void => {
    tree.children = tree.children.flatMap((node) => (node.type === "doctype" ? [] : tidy(node)));
  })
  .use(rehypeRemark)
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, {
    bullet: "-",
    join: [(_left, _right, parent) => (parent.type === "list" ? 0 : undefined)],
    handlers: {
      break: (_node, _parent, state) => (state.stack.includes("tableCell") ? " " : "\n"),
      // Escapes would turn "~40%" and "[DATA NEEDED]" into text that the writer did not write.
      text: (node, _parent, state) =>
        state.stack.includes("tableCell") ? node.value.replaceAll("|", "\\|") : node.value,
    },
  });

/** HTML, copied or saved, as Markdown with its links, lists and tables. It also runs in the browser. */
export function htmlToMarkdown(html: string): string {
  return String(converter.processSync(html)).trim();
}
