"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { blocksOf, type TableRow } from "./source-blocks";

const NUMBER =
  "w-14 shrink-0 pr-4 text-right text-xs leading-6 font-normal text-muted-foreground tabular-nums select-none";

interface SourceTextProps {
  text: string;
  firstLine: number;
  isCode: boolean;
  /** The line to show and scroll to. */
  marked?: number;
}

function reveal(element: HTMLElement | null): void {
  // After the router's own scroll to the top of a new page.
  requestAnimationFrame(() => element?.scrollIntoView({ block: "center" }));
}

export function SourceText({ text, firstLine, isCode, marked }: SourceTextProps): ReactNode {
  return blocksOf(text, firstLine).map((block) =>
    "rows" in block ? (
      <Table key={block.line} rows={block.rows} marked={marked} />
    ) : (
      <div
        key={block.line}
        ref={block.line === marked ? reveal : undefined}
        aria-current={block.line === marked || undefined}
        className={clsx("flex pr-5 leading-6 aria-[current]:bg-accent-soft", !isCode && "py-1.5")}
      >
        <span className={NUMBER}>{block.line > 0 && block.line}</span>
        <p
          className={clsx(
            "max-w-3xl min-w-0 wrap-anywhere whitespace-pre-wrap",
            block.heading && "font-semibold",
            isCode && "font-mono text-xs/6",
          )}
        >
          {block.text}
        </p>
      </div>
    ),
  );
}

function Table({ rows, marked }: { rows: TableRow[]; marked?: number }): ReactNode {
  return (
    <div role="group" aria-label={`Table at line ${rows[0].line}`} tabIndex={0} className="my-1.5 overflow-x-auto pr-5">
      <table className="text-left text-[13px]">
        <tbody>
          {rows.map(({ line, cells }, index) => {
            const Cell = index === 0 ? "th" : "td";
            return (
              <tr
                key={line}
                ref={line === marked ? reveal : undefined}
                aria-current={line === marked || undefined}
                className="aria-[current]:bg-accent-soft"
              >
                <td className={clsx(NUMBER, "min-w-14")}>{line}</td>
                {cells.map((cell, column) => (
                  <Cell key={column} className={clsx("border px-2.5 py-1", index === 0 && "font-medium")}>
                    {cell}
                  </Cell>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
