import { editDistance } from "../words/edit-distance";
import type { KnownName } from "./name-index";

const SHORTEST_TELLING_SURNAME = 6;
/** With the surname all but right, the first name may be this much further off. */
const FIRST_NAME_SLACK = 2;

/** The longer a name, the more edits still leave it recognisable. */
function editsAllowed(letters: number, wordCount: number): number {
  if (letters < 6) return 0;
  if (letters < 10) return 1;
  return letters > 10 && wordCount > 1 ? 3 : 2;
}

function sharesSurnameAndInitial(words: readonly string[], name: KnownName): boolean {
  const surname = words.at(-1)!;
  if (name.kind !== "person" || words.length < 2 || surname.length < SHORTEST_TELLING_SURNAME) return false;
  return words[0][0] === name.words[0][0] && editDistance(surname, name.words.at(-1)!, 1) <= 1;
}

/** The nearest of the names that the words misspell. */
export function misspeltName(words: readonly string[], candidates: readonly KnownName[]): KnownName | null {
  const written = words.join(" ");
  const allowed = editsAllowed(written.length, words.length);
  let best: { name: KnownName; distance: number } | null = null;
  for (const name of candidates) {
    const limit = allowed + (sharesSurnameAndInitial(words, name) ? FIRST_NAME_SLACK : 0);
    const distance = editDistance(written, name.words.join(" ").replace(/^the /, ""), limit);
    if (distance > 0 && distance <= limit && (!best || distance < best.distance)) best = { name, distance };
  }
  return best?.name ?? null;
}
