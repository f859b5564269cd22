import type { Change } from "@/components/report/diff-by-word";
import type { Span } from "@/lib/engine/text/token";

export interface Piece<Mark> extends Change {
  mark?: Mark;
  /** The last piece of its mark. */
  closes?: boolean;
}

/** Cuts a diff at the edges of marks, which are spans of its new text. Where two overlap, the first is shown. */
export function cutAtMarks<Mark extends Span>(changes: readonly Change[], marks: readonly Mark[]): Piece<Mark>[] {
  const ordered = marks.toSorted((a, b) => a.start - b.start || b.end - a.end);
  const pieces: Piece<Mark>[] = [];
  let [at, upcoming] = [0, 0];
  let mark: Mark | undefined;
  for (const { kind, text } of changes) {
    if (kind === "removed") {
      pieces.push({ kind, text });
      continue;
    }
    const [from, to] = [at, at + text.length];
    while (at < to) {
      while (!mark && ordered[upcoming]?.start <= at) {
        const candidate = ordered[upcoming++];
        if (candidate.start === at && candidate.end > at) mark = candidate;
      }
      const end = Math.min(to, mark?.end ?? ordered[upcoming]?.start ?? to);
      const closes = end === mark?.end;
      pieces.push({ kind, text: text.slice(at - from, end - from), mark, closes });
      if (closes) mark = undefined;
      at = end;
    }
  }
  return pieces;
}
