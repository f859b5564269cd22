import type { Prose } from "./passage";

const USUAL_LENGTH = 1500;
const LONGEST = 3000;
const SPEAKER =
  /^[\s>*_-]{0,6}(?:[[(]?\d[\d:.]{2,11}[\])]?\s+)?[*_]{0,2}(\p{Lu}[\p{L}.'’-]{0,30}(?:,? (?:[\p{Lu}\d][\p{L}\d.'’-]{0,30}|de|van|von|da|of)){0,5})[*_]{0,2}(?: ?[([][^()[\]\n]{1,60}[)\]])?[*_]{0,2}:(?:[\s*_]|$)/u;

/** The name in "Dana Okafor (COO): We cut picking errors." */
export function speakerOf(line: string): string | null {
  return SPEAKER.exec(line.slice(0, 240))?.[1] ?? null;
}

export function countLines(text: string, end: number = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The end of a paragraph if one is near; failing that, of a line, a sentence or a word. */
function lengthOfNext(rest: string): number {
  if (rest.length < LONGEST) return rest.length;
  for (const mark of ["\n\n", ".\n", "\n", ". ", " "]) {
    const at = rest.indexOf(mark, USUAL_LENGTH);
    if (at >= 0) return at + mark.length;
  }
  return LONGEST;
}

/** Cuts running text into passages of bounded length. */
export function cutProse({ text, line, heading, speaker }: Omit<Prose, "kind">): Prose[] {
  const passages: Prose[] = [];
  for (let at = 0; at < text.length;) {
    const piece = text.slice(at, at + lengthOfNext(text.slice(at, at + LONGEST)));
    if (piece.trim()) passages.push({ kind: "prose", line, text: piece, heading, speaker });
    at += piece.length;
    if (at === text.length) break;
    const lines = piece.split("\n");
    line += lines.length - 1;
    speaker = lines.map(speakerOf).findLast(Boolean) ?? speaker;
  }
  return passages;
}
