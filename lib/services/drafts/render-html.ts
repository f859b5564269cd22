import type { Root } from "mdast";
import rehypeStringify from "rehype-stringify";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";

const SCHEME = /^[^/?#]*:/;
const SAFE_SCHEME = /^(?:https?|mailto|tel):/i;

/** Tags in a draft stay text, links that would run code lose their address, and line breaks stay where they were. */
function keepAsWritten(parent: Pick<Root, "children">): void {
  parent.children = parent.children.flatMap((node): Root["children"] => {
    if ("url" in node && SCHEME.test(node.url) && !SAFE_SCHEME.test(node.url)) node.url = "";
    if ("children" in node) keepAsWritten(node);
    if (node.type !== "text" && node.type !== "html") return [node];
    const lines = node.value.split(/\r?\n/);
    return lines.flatMap((value) => [{ type: "break" } as const, { type: "text", value } as const]).slice(1);
  });
}

const renderer = unified()
  .use(remarkParse)
  // A lone tilde means "about" in a draft.
  .use(remarkGfm, { singleTilde: false })
  .use(() => (tree: Root) => keepAsWritten(tree))
  .use(remarkRehype)
  .use(rehypeStringify);

export function renderHtml(markdown: string): string {
  return String(renderer.processSync(markdown));
}
