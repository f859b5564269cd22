import { applyFixes, fixesOf, type Report } from "@/lib/engine";

/** One fix can uncover or free another, as when two spans overlap. The bound stops fixes that undo each other. */
const MAX_ROUNDS = 5;

export interface FixedDraft {
  text: string;
  /** The report on the fixed text. */
  report: Report;
  changes: { line: number; from: string; to: string }[];
}

export async function fixDraft(original: string, check: (text: string) => Promise<Report>): Promise<FixedDraft> {
  const draft: FixedDraft = { text: original, report: await check(original), changes: [] };
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { extractions } = draft.report;
    const fixed = applyFixes(draft.text, extractions);
    if (fixed === draft.text) break;
    const lineAt = new Map(extractions.map(({ start, line }) => [start, line]));
    for (const { start, end, text } of fixesOf(extractions)) {
      draft.changes.push({ line: lineAt.get(start) ?? 1, from: draft.text.slice(start, end), to: text });
    }
    draft.text = fixed;
    draft.report = await check(fixed);
  }
  return draft;
}
