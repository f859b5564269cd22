import { pipeTable } from "../pipe-table";
import { BULLET, type Cell, type Row } from "./rows";

const HEADING_SIZE = 1.12;
const PARAGRAPH_PITCH = 1.65;
const SENTENCE_END = /[.!?:]["”’)⁰¹²³⁴⁵⁶⁷⁸⁹]*$/;

export function pagesToMarkdown(pages: readonly Row[][]): string {
  const rows = withoutPageFurniture(pages).flat();
  const bodySize = commonestSize(rows);
  const blocks: string[] = [];
  for (let start = 0, end; start < rows.length; start = end) {
    end = tableEnd(rows, start);
    if (end - start > 1) {
      blocks.push(pipeTable(inColumns(rows.slice(start, end))));
      continue;
    }
    end = start + 1;
    while (rows[end]?.length === 1 && rows[start].length === 1 && runsOn(rows[end - 1][0], rows[end][0])) end++;
    blocks.push(paragraph(rows.slice(start, end).flat(), bodySize));
  }
  return blocks.join("\n\n");
}

/** Page numbers, and a header or footer after its first time, would break a sentence that runs over the page. */
function withoutPageFurniture(pages: readonly Row[][]): Row[][] {
  const seen = new Set<string>();
  return pages.map((rows) =>
    rows.filter((row, at) => {
      if (at > 0 && at < rows.length - 1) return true;
      const text = row.map((cell) => cell.text).join(" ");
      const repeated = seen.has(text);
      seen.add(text);
      return !(repeated && row.length === 1) && !/^(?:page )?\d{1,3}(?: ?(?:of|\/) ?\d{1,3})?$/i.test(text);
    }),
  );
}

function commonestSize(rows: Row[]): number {
  const letters = new Map<number, number>();
  for (const { size, text } of rows.flat())
    letters.set(Math.round(size), (letters.get(Math.round(size)) ?? 0) + text.length);
  return [...letters].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

/** A table may hold a line that only names a group of its rows. */
function tableEnd(rows: Row[], start: number): number {
  const isGroupName = (at: number): boolean =>
    rows[at][0].size <= rows[at - 1][0].size &&
    rows[at + 1]?.length > 1 &&
    rows[at][0].right < rows[at + 1][1].left &&
    rows[at + 1].slice(1).some(({ text }) => /^\W*(?!20\d\d$)\d/.test(text));
  let end = start;
  while (end < rows.length && (rows[end].length > 1 || (end > start && isGroupName(end)))) end++;
  return end;
}

/** The fullest rows give the columns. A row with an empty cell puts each of its others under the nearest. */
function inColumns(written: Row[]): string[][] {
  const rows = written.map(withSignsJoined);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const columns = rows.findLast((row) => row.length === width)!;
  return rows.map((row) => {
    const texts = columns.map(() => "");
    let column = -1;
    row.forEach((cell, at) => {
      const distances = columns.map((other) => Math.max(other.left - cell.right, cell.left - other.right));
      const open = distances.slice(column + 1, width - (row.length - 1 - at));
      column += 1 + open.indexOf(Math.min(...open));
      texts[column] = cell.text;
    });
    return texts;
  });
}

/** Accounts set the currency sign at the left of its column, far from the figure. */
function withSignsJoined(row: Row): Row {
  const isSign = (cell?: Cell): boolean => /^\p{Sc}$/u.test(cell?.text ?? "");
  return row.flatMap((cell, at) => {
    if (isSign(cell) && at < row.length - 1) return [];
    return isSign(row[at - 1]) ? [{ ...cell, text: row[at - 1].text + cell.text }] : [cell];
  });
}

function runsOn(upper: Cell, lower: Cell): boolean {
  if (Math.abs(upper.size - lower.size) > 0.5 || BULLET.test(lower.text.split(" ", 1)[0])) return false;
  const drop = (lower.baseline - upper.baseline) / lower.size;
  if (drop < 0) return !SENTENCE_END.test(upper.text) && /^[\p{Ll}\p{Sc}\d]/u.test(lower.text);
  const firstWord = ((lower.right - lower.left) * (lower.text.split(" ", 1)[0].length + 3)) / lower.text.length;
  const hadRoom = upper.right + firstWord < lower.right || upper.text.length < 25;
  if (/^\p{Ll}/u.test(lower.text) && !SENTENCE_END.test(upper.text)) return drop < 2 * PARAGRAPH_PITCH;
  return drop < PARAGRAPH_PITCH && !hadRoom && !/^[\p{L} .'’-]{2,30}: /u.test(lower.text);
}

function paragraph(lines: Cell[], bodySize: number): string {
  const text = lines
    .map((line) => line.text.trim())
    .join("\n")
    .replace(/(?<=\p{Ll})[-\u00ad]\n(?=\p{Ll})/gu, "")
    .replaceAll("\n", " ");
  if (lines[0].size > bodySize * HEADING_SIZE && text.length < 120) return `## ${text}`;
  return text.replace(/^[•◦▪‣●○■\uE000-\uF8FF] ?/, "- ");
}
