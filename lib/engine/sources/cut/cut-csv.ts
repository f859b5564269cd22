import { cutGrid, type GridLine } from "./cut-grid";
import { countLines } from "./cut-prose";
import type { Passage } from "./passage";

const SAMPLE_LENGTH = 20_000;
const EVEN_SHARE = 0.8;

/** The index after the quotation mark that closes a cell, or 0 if there is none. */
function endOfQuoted(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at + 1;
}

function gridOf(text: string, divider: string): GridLine[] {
  const grid: GridLine[] = [];
  let [cells, line, extra]: [string[], number, number] = [[], 1, 0];
  for (let at = 0; at <= text.length;) {
    const quotedTo = text[at] === '"' ? endOfQuoted(text, at) : 0;
    let end = quotedTo || at;
    while (end < text.length && text[end] !== divider && text[end] !== "\n") end++;
    const cell = quotedTo === end && quotedTo ? text.slice(at + 1, end - 1).replaceAll('""', '"') : text.slice(at, end);
    if (quotedTo) extra += countLines(cell);
    cells.push(cell.trim());
    if (text[end] !== divider) {
      if (cells.some(Boolean)) grid.push({ line, cells });
      [cells, line, extra] = [[], line + extra + 1, 0];
    }
    at = end + 1;
  }
  return grid;
}

/** The index of the header, if the lines below it are evenly divided and it does not read as a sentence or a bullet. */
function headerIn(sample: readonly GridLine[]): number {
  const width = sample[sample.length >> 1]?.cells.length ?? 0;
  const at = sample.findIndex(({ cells }) => cells.length === width);
  if (width < 2 || at > 3 || sample.length - at < 2) return -1;
  const isEven = sample.filter(({ cells }) => cells.length === width).length >= EVEN_SHARE * (sample.length - at);
  const isSentence = sample[at].cells.some((cell) => /^[|#]|: |(?: \S+){8}|\p{L}{4}[.!?]$|^\d{3}\b ?\D/u.test(cell));
  const endsInStops =
    sample.filter(({ cells }) => /(?: \S+){2}[.!?]["”]?$/.test(cells.at(-1)!)).length * 2 > sample.length;
  const hasShortNames = sample[at].cells.every((cell) => !/ \S+ |[.!?]$/.test(cell));
  const isList = /^(?:[-*+•]|\d+[.)]) /.test(sample[at].cells[0]);
  return isEven && !isSentence && !isList && (hasShortNames || !endsInStops) ? at : -1;
}

/** Null for text that is not divided by commas, semicolons or tabs. */
export function cutCsv(text: string): Passage[] | null {
  for (const divider of ["\t", ";", ","]) {
    const at = headerIn(gridOf(text.slice(0, SAMPLE_LENGTH), divider));
    if (at < 0) continue;
    const grid = gridOf(text, divider);
    const titles = grid.slice(0, at).map(({ cells }) => cells.join(" "));
    return [...cutGrid(grid.slice(at), titles.join(" "))];
  }
  return null;
}
