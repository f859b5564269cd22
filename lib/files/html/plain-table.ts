import type { Element, ElementContent } from "hast";
import { element, elementsNamed, textOf } from "./element";

const WIDEST_SPAN = 100;

/** A merged cell stands at each of its positions. */
type Row = (Element | undefined)[];

/**
 * A table as a pipe table can hold it: one heading row, no merged cells, and its caption above. A figure is checked by
 * its column's heading, and word processors mark no row as the heading, so the first is taken for it.
 */
export function plainTable(table: Element): ElementContent[] {
  const rows = gridOf(table).filter((row) => row.some(hasText));
  const captions = elementsNamed(table.children, /^(caption|table)$/).filter(({ tagName }) => tagName === "caption");
  if (isLayout(table, rows)) return [...captions, ...new Set(rows.flat())].flatMap(asBlock);

  while (rows.length > 2 && new Set(rows[0]).size === 1) captions.push(rows.shift()![0]!);
  let depth = 1;
  while (depth < rows.length - 1 && depth < 3 && groupsColumns(rows[depth - 1], rows[depth])) depth++;
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const rowOf = (tag: string, content: (column: number) => ElementContent[]): Element =>
    element(
      "tr",
      Array.from({ length: width }, (_, column) => element(tag, content(column))),
    );

  const heading = rowOf("th", (column) => spaced([...new Set(rows.slice(0, depth).map((row) => row[column]))]));
  const body = rows
    .slice(depth)
    .map((row) => rowOf("td", (column) => (row[column] === row[column - 1] ? [] : spaced([row[column]]))));
  return [...captions.flatMap(asBlock), element("table", [heading, ...body])];
}

function gridOf(table: Element): Row[] {
  const written = elementsNamed(table.children, /^tr$/);
  const grid: Row[] = written.map(() => []);
  written.forEach((row, top) => {
    let left = 0;
    for (const cell of elementsNamed(row.children, /^t[dh]$/)) {
      while (grid[top][left]) left++;
      const across = Math.min(Math.max(Number(cell.properties.colSpan) || 1, 1), WIDEST_SPAN);
      const down = Math.max(Number(cell.properties.rowSpan) || 1, 1);
      for (const spanned of grid.slice(top, top + down)) for (let at = 0; at < across; at++) spanned[left + at] = cell;
      left += across;
    }
  });
  return grid;
}

/** Emails and older pages arrange their prose with tables. */
function isLayout(table: Element, rows: Row[]): boolean {
  if (table.properties.role === "presentation" || rows.every((row) => new Set(row).size < 2)) return true;
  return elementsNamed(table.children, /^table$/).length > 0;
}

/** "Revenue" over "2025" and "2026". */
function groupsColumns(upper: Row, lower: Row): boolean {
  return upper.some((cell, at) => at > 0 && hasText(cell) && cell === upper[at - 1] && lower[at] !== lower[at - 1]);
}

function hasText(cell: Element | undefined): boolean {
  return cell !== undefined && /\S/.test(textOf(cell.children));
}

function asBlock(cell: Element | undefined): ElementContent[] {
  return cell ? [element("div", cell.children)] : [];
}

/** A pipe table's cell is one line, where two paragraphs would otherwise run together as one word or number. */
function spaced(nodes: readonly (ElementContent | undefined)[]): ElementContent[] {
  return nodes.flatMap((node): ElementContent[] => {
    if (node?.type !== "element") return node ? [{ ...node }] : [];
    const children = spaced(node.children);
    if (!/^(t[dh]|p|div|li|[ou]l|h\d|blockquote)$/.test(node.tagName)) return [{ ...node, children }];
    return [...children, { type: "text", value: " " }];
  });
}
