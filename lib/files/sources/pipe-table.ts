/** Rows of cells as a Markdown table, whose first row is the heading. */
export function pipeTable(rows: readonly (readonly string[])[]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const lineOf = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replace(/\s+/g, " ").replaceAll("|", "\\|")).join(" | ")} |`;
  const heading = Array.from({ length: width }, (_, column) => rows[0][column] ?? "");
  return [heading, heading.map(() => "-"), ...rows.slice(1)].map(lineOf).join("\n");
}
