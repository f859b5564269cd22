"use client";

import { clsx } from "clsx";
import { Fragment, type ReactNode, useEffect, useMemo, useRef } from "react";
import { type Change, diffByWord } from "@/components/report/diff-by-word";
import { CHANGE_LOOKS, ChangedWords } from "@/components/report/word-diff";
import { Card } from "@/components/ui/card";
import type { Concern } from "../item/working-copy";
import { keepArrowsForScrolling } from "../keys/use-keys";
import { cutAtMarks, type Piece } from "./diff-pieces";

const LOOKS = {
  ...CHANGE_LOOKS,
  suggested: "bg-surface font-medium text-pass no-underline outline-1 outline-dashed",
  open: "bg-fail-soft text-foreground underline decoration-fail decoration-wavy underline-offset-4",
  held: "bg-warn-soft text-foreground underline decoration-warn decoration-dashed underline-offset-4",
  overridden:
    "bg-info-soft text-foreground underline decoration-info decoration-dotted decoration-2 underline-offset-4",
};
type Look = keyof typeof LOOKS;

const LEGEND: Record<Look, string> = {
  removed: "Removed",
  added: "Added",
  suggested: "Suggested fix",
  open: "Fails",
  held: "To verify",
  overridden: "Overridden",
};

interface DiffReportProps {
  sent: string;
  corrected: string;
  /** Spans of the corrected text. */
  concerns: readonly Concern[];
  activeId?: string;
  onPick?: (id: string) => void;
  actions?: ReactNode;
}

/** The draft as it was sent against its corrected text, word by word, with the fixes still on offer in their places. */
export function DiffReport({ sent, corrected, concerns, activeId, onPick, actions }: DiffReportProps): ReactNode {
  const changes = useMemo(() => diffByWord(sent, corrected), [sent, corrected]);
  const pieces = useMemo(() => cutAtMarks(changes, concerns), [changes, concerns]);
  const pane = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // Not scrollIntoView, which would move the page as well as the pane.
    const mark = pane.current?.querySelector<HTMLElement>("[data-active]");
    if (mark) pane.current?.scrollTo({ top: mark.offsetTop - pane.current.clientHeight / 2 });
  }, [activeId]);

  const used = new Set(pieces.flatMap(looksOf));
  return (
    <Card>
      <div className="flex min-h-12 flex-wrap items-center justify-between gap-2 border-b px-4 py-2">
        <h2 className="text-[13px] font-semibold">Diff report</h2>
        <div className="flex flex-wrap gap-2">{actions}</div>
      </div>
      <div
        ref={pane}
        role="region"
        aria-label="Diff report"
        tabIndex={0}
        onKeyDown={keepArrowsForScrolling}
        className="relative overflow-y-auto md:max-h-[55vh] px-5 py-4 text-[15px] leading-7 wrap-anywhere whitespace-pre-wrap focus-visible:-outline-offset-2"
      >
        {pieces.map((piece, index) => {
          const { mark } = piece;
          if (!mark) return <ChangedWords key={index} {...piece} />;
          return (
            <span
              key={index}
              data-active={mark.id === activeId || undefined}
              onClick={() => onPick?.(mark.id)}
              className={clsx("rounded-xs outline-accent data-active:outline-2", onPick && "cursor-pointer")}
            >
              <Marked piece={piece} concern={mark} />
            </span>
          );
        })}
      </div>
      {used.size > 0 && (
        <ul aria-label="Key" className="flex flex-wrap gap-x-4 gap-y-2 border-t px-4 py-2.5 text-xs">
          {(Object.keys(LEGEND) as Look[])
            .filter((look) => used.has(look))
            .map((look) => (
              <li key={look} className={clsx("rounded-xs px-1", LOOKS[look])}>
                {LEGEND[look]}
              </li>
            ))}
        </ul>
      )}
    </Card>
  );
}

function suggestionOf({ mark, closes }: Piece<Concern>): string | null {
  return mark?.state === "open" && closes ? mark.claim.replacement : null;
}

function looksOf(piece: Piece<Concern>): Look[] {
  if (piece.mark) return suggestionOf(piece) ? ["removed", "suggested"] : [piece.mark.state];
  return piece.kind === "same" ? [] : [piece.kind];
}

function Marked({ piece, concern }: { piece: Piece<Concern>; concern: Concern }): ReactNode {
  const suggestion = suggestionOf(piece);
  const marked = (text: string): ReactNode => <mark className={clsx("rounded-xs", LOOKS[concern.state])}>{text}</mark>;
  if (suggestion === null) return marked(piece.text);

  // In a long claim, such as a quote, only the words that the fix would change are singled out.
  const whole = piece.text === concern.claim.value;
  const changes: Change[] = whole
    ? diffByWord(piece.text, suggestion)
    : [
        { kind: "same", text: piece.text },
        { kind: "added", text: suggestion },
      ];
  return changes.map(({ kind, text }, index) => (
    <Fragment key={index}>
      {kind === "same" && marked(text)}
      {kind === "removed" && <ChangedWords kind={kind} text={text} />}
      {kind === "added" && <ins className={clsx("mr-0.5 ml-1 rounded-xs px-1", LOOKS.suggested)}>{text}</ins>}
    </Fragment>
  ));
}
