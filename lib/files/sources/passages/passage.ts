/**
 * About a paragraph or a dozen rows. A passage ends at the first good place past this, and past the
 * length of its lead, which keeps the index in proportion to the text.
 */
export const PASSAGE_LENGTH = 700;

/** A piece of a source. The bodies, in order, are its whole text. */
export interface Passage {
  /** Where the body starts. */
  line: number;
  /** What the body needs above it to mean the same alone: its headings and table header, or the keys around it. */
  lead: string;
  body: string;
  /** What closes the JSON that is open at the body's end. */
  tail: string;
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Passages that follow one another, as a text that can be read alone. */
export function joinPassages(run: readonly Passage[]): { text: string; firstLine: number } {
  const [{ lead, line }, { tail }] = [run[0], run[run.length - 1]];
  const body = run.map((passage) => passage.body).join("");
  return { text: lead + (tail ? body.slice(0, -1) + tail : body), firstLine: line - countLineEnds(lead) };
}
