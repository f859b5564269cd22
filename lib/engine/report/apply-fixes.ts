import type { Extraction } from "./report";

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The edits that mend every failure whose right text is known, in order and never overlapping. */
export function fixesOf(extractions: readonly Extraction[]): Edit[] {
  const edits: Edit[] = [];
  for (const { verdict, start, end, replacement } of extractions.toSorted((a, b) => a.start - b.start)) {
    if (verdict === "FAIL" && replacement !== null && start >= (edits.at(-1)?.end ?? 0)) {
      edits.push({ start, end, text: replacement });
    }
  }
  return edits;
}

export function applyFixes(text: string, extractions: readonly Extraction[]): string {
  let fixed = "";
  let copied = 0;
  for (const edit of fixesOf(extractions)) {
    fixed += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return fixed + text.slice(copied);
}
