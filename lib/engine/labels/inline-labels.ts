import type { Document, Sentence } from "../text/document";
import type { Span } from "../text/token";
import type { Label } from "./label";

/** A label that the text itself carries: "[FACT]". */
export interface Mark extends Span {
  label: Label;
}

const MARK = /\[(FACT|INFERENCE|UNCERTAIN|VERIFY[_ ]REQUIRED|OUTSIDE[_ ]TRAINING)\](?!\()/g;
const LONGEST_GAP = 8;

function touches(text: string, from: number, to: number): boolean {
  return to - from <= LONGEST_GAP && /^[ \t*_]*$/.test(text.slice(from, to));
}

/** Each sentence's marks. One between two sentences opens the second, unless the paragraph puts its marks last. */
export function marksBySentence({ text, sentences }: Document): Map<Sentence, Mark[]> {
  const marks = new Map<Sentence, Mark[]>();
  let at = 0;
  for (const { 0: written, 1: name, index: start } of text.matchAll(MARK)) {
    const end = start + written.length;
    while (at < sentences.length && sentences[at].end <= start) at++;
    const [previous, next] = [sentences[at - 1], sentences[at]];
    const closes = previous && touches(text, previous.end, start);
    const opens = next && (next.start <= start || touches(text, end, next.start));
    const trails = closes && next?.start > start && !marks.has(previous) && endsInMark(text, previous);
    const sentence = opens && !trails ? next : closes ? previous : null;
    const isCode = sentence?.tokens.some((token) => token.start <= start && start < token.end);
    const mark = { start, end, label: name.replace(" ", "_") as Label };
    if (sentence && !isCode && !marks.get(sentence)?.push(mark)) marks.set(sentence, [mark]);
  }
  return marks;
}

function endsInMark(text: string, { paragraph }: Sentence): boolean {
  const { end } = paragraph.tokens.at(-1)!;
  return /^ ?\[[A-Z_ ]{4,16}\]/.test(text.slice(end, end + 20));
}
