import type { Element, ElementContent } from "hast";

export function element(tagName: string, children: ElementContent[]): Element {
  return { type: "element", tagName, properties: {}, children };
}

export function textOf(nodes: readonly ElementContent[]): string {
  return nodes
    .map((node) => (node.type === "element" ? textOf(node.children) : node.type === "text" ? node.value : ""))
    .join("");
}

/** The outermost elements among `nodes` and their descendants whose tag matches. */
export function elementsNamed(nodes: readonly ElementContent[], tag: RegExp): Element[] {
  return nodes.flatMap((node) => {
    if (node.type !== "element") return [];
    return tag.test(node.tagName) ? [node] : elementsNamed(node.children, tag);
  });
}
