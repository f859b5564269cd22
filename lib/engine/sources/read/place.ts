import type { Evidence } from "../../report/report";
import type { SourceText } from "../cut/passage";

/** Where something is stated. Few statements are ever shown, so the passage is written out only when asked for. */
export type Place = () => Evidence;

const LONGEST_PASSAGE = 600;

export function evidenceAt({ name, firstLine = 1 }: SourceText, line: number, passage: string): Evidence {
  const text = passage.replace(/\s+/g, " ").trim();
  return {
    source: name,
    passage: text.length > LONGEST_PASSAGE ? `${text.slice(0, LONGEST_PASSAGE - 1)}…` : text,
    line: Math.max(1, firstLine + line - 1),
  };
}
