export interface TableRow {
  line: number;
  cells: string[];
}

type SourceBlock = { line: number } & ({ text: string; heading: boolean } | { rows: TableRow[] });

/** Markdown without the marks that a reader would stumble on. */
export function withoutMarks(text: string): string {
  return text.replace(/^#{1,6}\s+|\*\*/g, "").replace(/\[([^[\]]+)\]\([^()\s]+\)/g, "$1");
}

/** A source's lines that hold text, with those of each table gathered. */
export function blocksOf(text: string, firstLine: number): SourceBlock[] {
  const blocks: SourceBlock[] = [];
  let rows: TableRow[] | undefined;
  text.split("\n").forEach((written, at) => {
    const line = firstLine + at;
    if (!written.startsWith("|")) {
      rows = undefined;
      if (written.trim()) blocks.push({ line, text: withoutMarks(written), heading: /^#{1,6}\s/.test(written) });
    } else if (!/^[\s|:-]+$/.test(written) || !written.includes("-")) {
      if (!rows) blocks.push({ line, rows: (rows = []) });
      const cells = written
        .trim()
        .replace(/^\||\|$/g, "")
        .split(/(?<!\\)\|/);
      rows.push({ line, cells: cells.map((cell) => withoutMarks(cell.trim()).replaceAll("\\|", "|")) });
    }
  });
  return blocks;
}
