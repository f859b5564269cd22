import { isMap, isNode, isScalar, isSeq, parseDocument, visit, type Document } from "yaml";
import type { Place } from "@/lib/engine/facts/parse-truth";
import { duplicateKey, SyntaxFault, type ParsedDocument } from "./parsed-document";

export function parseYaml(text: string): ParsedDocument {
  // The library's own test for repeated keys compares every pair of them, which is too slow for 10,000 facts.
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, merge: true, logLevel: "error" });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const cause = fault.code === "MULTIPLE_DOCS" ? "the file holds more than one document" : fault.message;
    throw new SyntaxFault(fault.pos[0], `not valid YAML: ${cause}.`);
  }
  refuseSlips(document, text);
  try {
    return { value: document.toJS(), offsetOf: (place) => offsetOf(document.contents, place) };
  } catch (error) {
    // An alias with no anchor, or aliases that multiply past the library's bound.
    throw new SyntaxFault(0, `not valid YAML: ${(error as Error).message}.`);
  }
}

function refuseSlips(document: Document, text: string): void {
  visit(document, {
    Map(_, map) {
      const seen = new Set<string>();
      for (const { key } of map.items) {
        if (!isScalar(key)) throw new SyntaxFault(startOf(key) ?? startOf(map) ?? 0, "a key must be plain text.");
        const name = String(key.value);
        if (seen.has(name)) throw duplicateKey(name, startOf(key) ?? 0);
        seen.add(name);
      }
    },
    Seq(_, list) {
      // In brackets, YAML reads $1,500,000 as three items.
      const split = list.items.find(
        (item) =>
          list.flow &&
          isScalar(item) &&
          item.range &&
          /^\d,\d{3}\b/.test(text.slice(item.range[1] - 1, item.range[1] + 5)),
      );
      if (split) throw new SyntaxFault(startOf(split) ?? 0, "a comma splits this figure in two. Put it in quotes.");
    },
  });
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

function offsetOf(root: unknown, place: Place): number {
  let node = root;
  let offset = startOf(root) ?? 0;
  for (const step of place) {
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    offset = startOf(pair?.key ?? node) ?? offset;
  }
  return offset;
}
