import type { Span } from "./token";

export type BlockKind = "prose" | "heading" | "item" | "row" | "footnote" | "blockquote" | "code";

/** A paragraph, heading, list item, table row or line of fenced code. Its span leaves out Markdown's leading marks. */
export interface Block extends Span {
  kind: BlockKind;
  /** A blank line comes before it. */
  apart: boolean;
  /** A row's cells. */
  cells?: Span[];
  /** Whether a row names the columns. */
  header?: boolean;
  /** A footnote's mark. */
  mark?: string;
}

interface Line extends Span {
  /** Empty for code. */
  text: string;
  isCode: boolean;
}

const FENCE = /^[\s\uFEFF]{0,4}(```|~~~)[^`]*$/;
const TABLE_RULE = /^[\s|:-]+$/;
const MARKERS: [BlockKind, RegExp][] = [
  ["heading", /^\s*#{1,6}\s+(?:\d{1,2}(?:\.\d{1,2})*[.)]\s+)?/],
  ["footnote", /^\s*(?:\[(\^?[\w-]{1,20})\]:|\[(\d{1,2})\]\s|([¹²³⁴⁵⁶⁷⁸⁹†‡]))\s*/],
  ["blockquote", /^\s*(?:>\s?)+/],
  [
    "item",
    /^\s*(?:[-*+•◦▪‣→►–]\s+(?:\[[ xX]\]\s)?|(?:\*\*)?\(?\d{1,2}(?:\\?[.)]|\/)(?:\*\*)?\s+|\d{1,2}\/\d{1,2}\s+(?=[A-Z]))/,
  ],
  ["item", /^\s*(?=\p{Extended_Pictographic})/u],
];
const ALL_BOLD = /^\s*(\*\*|__)[^*_]{1,120}\1[\s:\p{Extended_Pictographic}\uFE0F]*$/u;
const SUBJECT_LINE = /^\W{0,3}Subject:/;
const HOLDS_TEXT = /[^\s\uFEFF>=_-]/;
/** Years are left out, since they head columns. */
const HOLDS_A_FIGURE = /[$€£%]|[|\t]\s*(?!20\d\d)\d/;
/** "Customers | 37" above a rule: Markdown demands a header, and the writer had none. */
const LABEL_AND_VALUE = /^\|?[^|]{1,80}\|[ *]{0,40}(?![12]\d{3}\b)[$€£]?\d[\d.,]{0,20}[%KMBkmx]?[ *|]{0,40}$/;
const SHORTEST_WRAPPED_LINE = 58;

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (const { index, 0: newline } of text.matchAll(/\r\n?|[\n\u2028\u2029]|$/g)) {
    lines.push({ start, end: index, text: text.slice(start, index), isCode: false });
    start = index + newline.length;
  }
  return lines;
}

/** A fence that is never closed hides nothing, so that no text passes unread. */
function withoutCode(lines: Line[]): Line[] {
  let opened = -1;
  lines.forEach((line, i) => {
    if (!FENCE.test(line.text)) return;
    if (opened < 0) opened = i;
    else {
      for (let hidden = opened; hidden <= i; hidden++) Object.assign(lines[hidden], { text: "", isCode: true });
      opened = -1;
    }
  });
  return lines;
}

function cellsOf({ text, start }: Line, divider: RegExp): Span[] {
  const cells: Span[] = [];
  let from = 0;
  for (const { index } of text.matchAll(divider)) {
    cells.push({ start: start + from, end: start + index });
    from = index + 1;
  }
  cells.push({ start: start + from, end: start + text.length });
  return text.trimStart().startsWith("|") ? cells.slice(1) : cells;
}

function isTableRule(line: Line | undefined): boolean {
  return line !== undefined && line.text.includes("|") && line.text.includes("-") && TABLE_RULE.test(line.text);
}

function isTabbed(line: Line | undefined): boolean {
  return line !== undefined && /\t\S/.test(line.text.trimStart()) && !/^\s*([-*•]|\d+\.)\t/.test(line.text);
}

/** A line break inside a sentence, as a text editor or a mail program leaves it. */
function isWrapped(before: string, line: string): boolean {
  const tail = before.trimEnd();
  if (/[.!?:|]["”)*]*$/.test(tail.slice(-4))) return false;
  if (/^\s*\p{Ll}/u.test(line) && !/^\s*\S+[@.]\w/.test(line.slice(0, 80))) return true;
  return (
    tail.length >= SHORTEST_WRAPPED_LINE &&
    /[\p{L}\d,%]$/u.test(tail.slice(-2)) &&
    !/^[^:]{1,30}:/.test(line) &&
    /[.!?,]|\S.{50}/.test(line)
  );
}

function mayContinue(block: BlockKind, line: BlockKind): boolean {
  return line === "prose" ? block !== "heading" && block !== "row" : line === "blockquote" && block === line;
}

/** The line as a table row, with pipes or with tabs as a spreadsheet pastes it. */
function rowOf(line: Line, next: Line | undefined, inTable: boolean): Pick<Block, "cells" | "header"> | null {
  const piped = line.text.includes("|") && (line.text.trimStart()[0] === "|" || inTable || isTableRule(next));
  if (!piped && !(isTabbed(line) && (inTable || isTabbed(next)))) return null;
  const namesColumns = isTableRule(next)
    ? !LABEL_AND_VALUE.test(line.text)
    : !inTable && !HOLDS_A_FIGURE.test(line.text);
  return {
    cells: cellsOf(line, piped ? /(?<!\\)\|/g : /\t/g),
    header: namesColumns,
  };
}

function markerOf({ text }: Line): { kind: BlockKind; length: number; mark?: string } | null {
  for (const [kind, marker] of MARKERS) {
    const found = marker.exec(text);
    if (found) return { kind, length: found[0].length, mark: found[1] ?? found[2] ?? found[3] };
  }
  return ALL_BOLD.test(text) || SUBJECT_LINE.test(text) ? { kind: "heading", length: 0 } : null;
}

/** Divides Markdown or plain text into blocks. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = withoutCode(linesOf(text));
  let last: Block | undefined;
  lines.forEach((line, i) => {
    if (line.isCode) blocks.push({ kind: "code", start: line.start, end: line.end, apart: true });
    if (isTableRule(line)) return;
    if (!HOLDS_TEXT.test(line.text)) {
      last = undefined;
      return;
    }
    const row = rowOf(line, lines[i + 1], last?.kind === "row");
    const marker = row ? null : markerOf(line);
    const kind = row ? "row" : (marker?.kind ?? "prose");
    const indent = marker?.length ?? 0;
    if (last && mayContinue(last.kind, kind) && isWrapped(lines[i - 1].text, line.text.slice(indent))) {
      last.end = line.end;
      return;
    }
    last = {
      kind,
      start: line.start + indent,
      end: line.end,
      apart: !last,
      mark: marker?.mark,
      cells: row?.cells,
      header: row?.header,
    };
    blocks.push(last);
  });
  return blocks;
}
