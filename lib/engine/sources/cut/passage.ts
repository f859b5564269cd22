export interface SourceText {
  name: string;
  /** Markdown, JSON or CSV. */
  text: string;
  internal?: boolean;
  /** For an excerpt: the line of its document that its first line stands for. */
  firstLine?: number;
}

/** A few paragraphs, or one long cell. */
export interface Prose {
  kind: "prose";
  line: number;
  text: string;
  heading: string;
  /** Who is speaking when it opens. */
  speaker: string | null;
}

export interface Table {
  /** What stands above it: its heading and caption, or the keys and names that enclose it. */
  caption: string;
  /** The columns whose text tells one row from another. None for a lone record. */
  keys: ReadonlySet<string>;
  rowCount: number;
}

/** A table's row or a JSON record. */
export interface Row {
  kind: "row";
  line: number;
  /** The cells, joined by `CELL_BREAK`. One string takes far less memory than many. */
  text: string;
  columns: readonly string[];
  /** The line of each cell, where they differ. */
  lines?: readonly number[];
  /** The subheading that it stands under. */
  section: string;
  table: Table;
}

/** What is retrieved and read at a time. */
export type Passage = Prose | Row;

export const CELL_BREAK = "\u001f";

/** Ends the name of a column that holds the length of a JSON list. */
export const LENGTH_MARK = "(count)";
