import { Document, visit } from "yaml";
import type { Judgement } from "./judgement";

export function formatJudgement(judgement: Judgement, format: "yaml" | "json"): string {
  if (format === "json") return `${JSON.stringify(judgement)}\n`;
  // Readers of the older YAML would take the claim "no" for false, and "14:32" for a number.
  const document = new Document(judgement, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Map(_key, map) {
      map.flow = map.has("medium");
    },
  });
  return document.toString({ lineWidth: 0 });
}
