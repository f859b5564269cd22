import { diffArrays, type ArrayChange } from "diff";
import { useMemo, type ReactNode } from "react";

/** Past this many changed words a diff is slow to make and no use to read, so the texts are shown whole. */
const MOST_EDITS = 2000;

/** A figure stays in one piece, so that "$3.2M" to "$3.9M" is not shown as a change of "2M". */
function wordsOf(text: string): string[] {
  return text.match(/\p{Sc}?[\p{L}\p{N}]+(?:[.,'’][\p{L}\p{N}]+)*%?|\s+|./gu) ?? [];
}

/** One text against another, word by word: struck through where it was cut, underlined where it is new. */
export function WordDiff({ before, after }: { before: string; after: string }): ReactNode {
  const changes = useMemo(
    (): Pick<ArrayChange<string>, "value" | "added" | "removed">[] =>
      diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_EDITS }) ?? [
        { value: [before, "\n\n"], added: false, removed: true },
        { value: [after], added: true, removed: false },
      ],
    [before, after],
  );
  return (
    <div className="leading-7 wrap-anywhere whitespace-pre-wrap">
      {changes.map(({ value: words, added, removed }, index) => {
        const value = words.join("");
        if (removed)
          return (
            <del key={index} className="rounded-sm bg-fail-soft text-fail">
              {value}
            </del>
          );
        return added ? (
          <ins key={index} className="rounded-sm bg-pass-soft text-pass">
            {value}
          </ins>
        ) : (
          value
        );
      })}
    </div>
  );
}
