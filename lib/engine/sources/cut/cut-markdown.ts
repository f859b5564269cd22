import { cutGrid, type GridLine } from "./cut-grid";
import { cutProse } from "./cut-prose";
import type { Passage } from "./passage";

const HEADING = /^ {0,3}(#{1,6})\s+(.*)/;
const LONGEST_CAPTION = 200;

function isTableRule(line: string | undefined): boolean {
  return line !== undefined && line.includes("|") && line.includes("-") && /^[\s|:-]+$/.test(line);
}

function cellsOf(line: string): string[] {
  const inner = line.trim().replace(/^\||(?<!\\)\|$/g, "");
  return inner.split(/(?<!\\)\|/).map((cell) => cell.replace(/\\(?=[|*_])|\*\*/g, "").trim());
}

/** The index after the table that starts at a line, or that same index if none does. */
function endOfTable(lines: readonly string[], from: number): number {
  const isPiped = (line: string | undefined): boolean => line?.trimStart()[0] === "|";
  if (
    !(isPiped(lines[from]) && isPiped(lines[from + 1])) &&
    !(lines[from].includes("|") && isTableRule(lines[from + 1]))
  )
    return from;
  let to = from;
  while (lines[to]?.includes("|")) to++;
  return to;
}

/** Cuts Markdown or plain text at its headings and tables. */
export function cutMarkdown(text: string): Passage[] {
  const lines = text.split("\n");
  const passages: Passage[] = [];
  const headings: string[] = [];
  const heading = (): string => headings.filter(Boolean).slice(-2).join(" – ");
  let proseFrom = 0;
  const endProse = (to: number): void => {
    const prose = lines.slice(proseFrom, to).join("\n");
    for (const each of cutProse({ text: prose, line: proseFrom + 1, heading: heading(), speaker: null }))
      passages.push(each);
  };
  for (let at = 0; at < lines.length; at++) {
    const titled = HEADING.exec(lines[at]);
    const to = endOfTable(lines, at);
    if (!titled && to === at) continue;
    endProse(at);
    if (to > at) {
      const grid: GridLine[] = [];
      for (let i = at; i < to; i++) if (!isTableRule(lines[i])) grid.push({ line: i + 1, cells: cellsOf(lines[i]) });
      const caption = lines
        .slice(Math.max(proseFrom, at - 3), at)
        .join(" ")
        .trim()
        .slice(-LONGEST_CAPTION);
      for (const each of cutGrid(grid, `${heading()} ${caption}`)) passages.push(each);
      [proseFrom, at] = [to, to - 1];
    } else if (titled) {
      headings.length = titled[1].length - 1;
      headings.push(titled[2].slice(0, LONGEST_CAPTION));
      proseFrom = at;
    }
  }
  endProse(lines.length);
  return passages;
}
