import type { Span } from "./token";

export type BlockKind = "prose" | "heading" | "item" | "row" | "footnote" | "blockquote";

/** A paragraph, heading, list item or table row. Its span leaves out Markdown's leading marks. */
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
  text: string;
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
const SHORTEST_WRAPPED_LINE = 58;

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (const { index, 0: newline } of text.matchAll(/\r\n?|[\n\u2028\u2029]|$/g)) {
    lines.push({ start, end: index, text: text.slice(start, index) });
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
      for (let hidden = opened; hidden <= i; hidden++) lines[hidden].text = "";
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

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = withoutCode(linesOf(text));
  let apart = true;
  lines.forEach((line, i) => {
    if (isTableRule(line)) return;
    if (!/[^\s\uFEFF>=_-]/.test(line.text)) {
      apart = true;
      return;
    }
    const last = apart ? undefined : blocks.at(-1);
    const block: Block = { kind: "prose", start: line.start, end: line.end, apart };
    const piped =
      line.text.includes("|") &&
      (line.text.trimStart()[0] === "|" || last?.kind === "row" || isTableRule(lines[i + 1]));
    apart = false;
    if (piped || (isTabbed(line) && (isTabbed(lines[i + 1]) || last?.kind === "row"))) {
      const cells = cellsOf(line, piped ? /(?<!\\)\|/g : /\t/g);
      const header =
        isTableRule(lines[i + 1]) || (last?.kind !== "row" && !/[$€£%]|[|\t]\s*(?!20\d\d)\d/.test(line.text));
      blocks.push({ ...block, kind: "row", cells, header });
      return;
    }
    for (const [kind, marker] of MARKERS) {
      const found = marker.exec(line.text);
      if (!found) continue;
      if (
        kind === "blockquote" &&
        last?.kind === kind &&
        isWrapped(lines[i - 1].text, line.text.slice(found[0].length))
      )
        last.end = line.end;
      else blocks.push({ ...block, kind, start: line.start + found[0].length, mark: found[1] ?? found[2] ?? found[3] });
      return;
    }
    if (ALL_BOLD.test(line.text) || /^\W{0,3}Subject:/.test(line.text)) blocks.push({ ...block, kind: "heading" });
    else if (last && last.kind !== "heading" && last.kind !== "row" && isWrapped(lines[i - 1].text, line.text))
      last.end = line.end;
    else blocks.push(block);
  });
  return blocks;
}
