import { matchesOf } from "../text/word-list";

/** A line of prose, a list item, a table row or a fenced block of a message. */
export interface Block {
  kind: "prose" | "item" | "row" | "heading" | "fence";
  start: number;
  end: number;
  /** The heading or the line ending in a colon that it stands under. */
  leadIn: Block | null;
  /** A row's column headings. */
  columns?: string[];
}

const LINE = /[^\r\n]+/g;
const ITEM = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+(?:\[([ xX])\]\s+)?/;
const HEADING = /^\s*(?:#{1,6}\s+(?:\d+[.)]\s+)?|\*\*\d+[.)]\s+|(?=\*\*[^*]{1,60}\*\*:?\s*$))/;
/** A few words on a line of their own: "Proposed steps". With an article it is a sentence: "Fixed the options". */
const PLAIN_HEADING = /^[A-Z][a-z-]*( (?!(the|an?)\b)[A-Za-z-]+){0,3} *$/;
const NOT_ASSERTED = /^\s*(>|$|([-*] )?(⬜|☐|⏳|🔲))/;
const TABLE_RULE = /^\s*\|?\s*:?-{2,}[-:|\s]*$/;

/** Leaves out what is plainly not the agent's own assertion: block quotes and unticked boxes. */
export function readBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let heading: Block | null = null;
  let intro: Block | null = null;
  let parent: { block: Block; indent: number } | null = null;
  let fence: Block | null = null;
  let columns: string[] | undefined;

  for (const { 0: line, index } of matchesOf(text, LINE)) {
    const end = index + line.trimEnd().length;
    const add = (kind: Block["kind"], skip: number, leadIn: Block | null): Block => {
      blocks.push({ kind, start: index + skip, end, leadIn, columns });
      return blocks[blocks.length - 1];
    };
    if (/^\s*(```|~~~)/.test(line)) {
      fence = fence ? null : add("fence", end - index, intro ?? heading);
      continue;
    }
    if (fence) fence.end = end;
    if (fence || NOT_ASSERTED.test(line)) continue;

    if (TABLE_RULE.test(line)) {
      const header = line.includes("|") && blocks.at(-1)?.kind !== "fence" ? blocks.pop() : undefined;
      if (header) columns = cellsOf(text.slice(header.start, header.end)).map(({ text }) => text);
      continue;
    }
    if (!line.includes("|")) columns = undefined;
    const item = ITEM.exec(line);
    const mark = HEADING.exec(line);
    const leads = /:\**\s*$/.test(line);
    if (columns || /^\s*\|/.test(line)) add("row", 0, intro ?? heading);
    else if (item) {
      const indent = line.search(/\S/);
      if (parent && indent <= parent.indent) parent = null;
      if (item[1] === " ") continue;
      const block: Block = add("item", item[0].length, parent?.block ?? intro ?? heading);
      if (leads) parent ??= { block, indent };
    } else if (mark) {
      heading = add("heading", mark[0].length, null);
      intro = parent = null;
    } else {
      const block: Block = add("prose", 0, heading);
      intro = leads || PLAIN_HEADING.test(line) ? block : null;
      parent = null;
    }
  }
  return blocks;
}

export function cellsOf(row: string): { text: string; start: number }[] {
  const cells = [...row.matchAll(/[^|]+/g)].map(({ 0: text, index }) => ({ text, start: index }));
  return /^\s+\|/.test(row) ? cells.slice(1) : cells;
}
