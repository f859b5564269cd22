import type { SourceText } from "@/lib/engine";
import { FUNCTION_WORDS } from "@/lib/engine/vocabulary/grammar";
import { countLineEnds } from "@/lib/files/sources/passages/passage";
import type { Library } from "./library";

const MOST_PASSAGES = 200;

export function stemOf(word: string): string {
  return word.replace(/(?<=^[a-z]{3,})(?:ies|ing|e[sd]?|s|y)$/, "");
}

/** Finds a term as a whole word or number, in any case and with any punctuation between its words. */
export function patternOf(term: string): RegExp {
  if (/^\d[\d,.]*$/.test(term)) {
    const digits = term.replaceAll(",", ",?").replaceAll(".", "\\.");
    return new RegExp(`(?<!\\d|\\d[.,])${digits}${term.includes(".") ? "0*" : "(?:\\.0+)?"}(?![.,]?\\d)`);
  }
  if (/^\d[\d:]*$/.test(term)) return new RegExp(`(?<!\\d)${term}(?!\\d)`);
  const words = (term.match(/[\p{L}\p{N}]+/gu) ?? []).join("[^\\p{L}\\p{N}]{1,4}");
  // A plain word is also found in its other forms. A name is not.
  const stem = /^[a-z]{4,}$/.test(term) ? `${stemOf(term)}[a-z]{0,4}` : words;
  return new RegExp(`(?<![\\p{L}])${/^\d/.test(term) ? "(?<!\\d)" : ""}${stem}(?![\\p{L}\\p{N}])`, "iu");
}

/** The passages that hold every term. */
export async function passagesWith(library: Library, terms: readonly string[]): Promise<SourceText[]> {
  const patterns = terms.map(patternOf);
  const found: SourceText[] = [];
  const candidates = library.candidates(terms);
  const holdsAll = ({ text }: SourceText): boolean => patterns.every((pattern) => pattern.test(text));
  if (Array.isArray(candidates)) return candidates.filter(holdsAll).slice(0, MOST_PASSAGES);
  for await (const passage of candidates) if (holdsAll(passage) && found.push(passage) === MOST_PASSAGES) break;
  return found;
}

/** The passages that hold any of the terms, those with the most first. */
export async function closestPassages(
  library: Library,
  terms: readonly string[],
): Promise<{ passage: SourceText; held: number }[]> {
  const passages = new Map<string, SourceText>();
  for (const wanted of [terms, ...terms.map((term) => [term])]) {
    for (const passage of await passagesWith(library, wanted)) passages.set(passage.name + passage.text, passage);
  }
  const patterns = terms.map(patternOf);
  return [...passages.values()]
    .map((passage) => ({ passage, held: patterns.filter((pattern) => pattern.test(passage.text)).length }))
    .sort((a, b) => b.held - a.held);
}

/** "notes.md line 3" */
export function placeOf({ name, text, firstLine = 1 }: SourceText, term: string): string {
  const at = Math.max(text.search(patternOf(term)), 0);
  return `${name} line ${Math.max(1, firstLine + countLineEnds(text.slice(0, at)))}`;
}

/** The words that say what a text is about, each once. */
export function keywordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/(?<![\p{L}\p{N}'’])\p{L}{3,}(?![\p{L}\p{N}]|['’]t)/gu) ?? [];
  return [...new Set(words)].filter((word) => !FUNCTION_WORDS.has(word));
}
