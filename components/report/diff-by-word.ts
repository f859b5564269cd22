import { diffArrays } from "diff";
import type { Span } from "@/lib/engine/text/token";

export interface Change {
  kind: "same" | "removed" | "added";
  text: string;
}

/** A figure is one word, so that "$3.2M" against "$3.4M" is not shown as a change of one digit. */
const WORD = /\s+|\p{Sc}?[\p{L}\p{M}\p{N}]+(?:[.,'’][\p{L}\p{M}\p{N}]+)*%?|\S/gu;

/** The search takes the square of this. Texts that differ in more words are shown as one replacing the other. */
const MOST_CHANGED_WORDS = 3000;

/** What is the same and what was removed spell `before`; what is the same and what was added spell `after`. */
export function diffByWord(before: string, after: string): Change[] {
  const parts = diffArrays<string>(before.match(WORD) ?? [], after.match(WORD) ?? [], {
    maxEditLength: MOST_CHANGED_WORDS,
  });
  const changes: Change[] = [];
  let [removed, added] = parts ? ["", ""] : [before, after];
  const flush = (): void => {
    if (removed) changes.push({ kind: "removed", text: removed });
    if (added) changes.push({ kind: "added", text: added });
    removed = added = "";
  };
  parts?.forEach((part, index) => {
    const text = part.value.join("");
    // A reworded phrase reads better as one change than as several that share only their spaces.
    const joinsChanges = text === " " && index > 0 && index < parts.length - 1;
    if (part.removed || (joinsChanges && !part.added)) removed += text;
    if (part.added || (joinsChanges && !part.removed)) added += text;
    if (part.removed || part.added || joinsChanges) return;
    flush();
    changes.push({ kind: "same", text });
  });
  flush();
  return changes;
}

/** Where a span of the old text is in the new one, or null if any of it changed. */
export function followSpan(changes: readonly Change[], { start, end }: Span): Span | null {
  let [before, after] = [0, 0];
  for (const { kind, text } of changes) {
    if (kind === "same" && start >= before && end <= before + text.length) {
      return { start: start - before + after, end: end - before + after };
    }
    if (kind !== "added") before += text.length;
    if (kind !== "removed") after += text.length;
  }
  return null;
}
