import { useMemo, type ReactNode } from "react";
import { type Change, diffByWord } from "./diff-by-word";

export const CHANGE_LOOKS = {
  removed: "bg-fail-soft text-fail line-through",
  added: "bg-pass-soft font-medium text-pass underline decoration-2 underline-offset-4",
};

export function ChangedWords({ kind, text }: Change): ReactNode {
  if (kind === "same") return text;
  const Tag = kind === "added" ? "ins" : "del";
  return <Tag className={`rounded-xs px-0.5 ${CHANGE_LOOKS[kind]}`}>{text}</Tag>;
}

/** One text against another, word by word: struck through where it was cut, underlined where it is new. */
export function WordDiff({ before, after }: { before: string; after: string }): ReactNode {
  const changes = useMemo(() => diffByWord(before, after), [before, after]);
  return (
    <div className="leading-7 wrap-anywhere whitespace-pre-wrap">
      {changes.map((change, index) => (
        <ChangedWords key={index} {...change} />
      ))}
    </div>
  );
}
