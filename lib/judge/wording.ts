import type { Span } from "@/lib/engine/text/token";
import { keywordsOf } from "./search";
import { wholeName } from "./suspects/names";
import { isStatement, type Suspect } from "./suspects/suspect";

const WORDS_BEFORE = 3;
const WORDS_AFTER = 2;
const SUBJECT_TERMS = 2;

export function tidy(text: string): string {
  return text
    .replace(/\]\([^()\s]*\)|\[\^[\w-]+\]|[*`[]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function labelsOf(text: string, { sentence }: Suspect): string {
  return [...sentence.row, sentence.column]
    .flatMap((label) => (label ? [tidy(text.slice(label.start, label.end))] : []))
    .join(", ");
}

/** A suspect with the few words that give it its meaning: "cut errors by 17.4%". It stops short of its neighbours. */
export function claimOf(text: string, suspect: Suspect, neighbours: readonly Span[]): string {
  const { what, start, end, value, sentence } = suspect;
  if (what === "name") return tidy(wholeName(text, suspect));
  if (what === "quote" || isStatement(suspect)) return tidy(value);
  const from = Math.max(sentence.start, ...neighbours.map((other) => (other.end <= start ? other.end : 0)));
  const to = Math.min(sentence.end, ...neighbours.map((other) => (other.start >= end ? other.start : Infinity)));
  const before =
    new RegExp(`(?<!\\S)(?:[^\\s,;.!?()]+\\s+){0,${WORDS_BEFORE}}[^\\s,;(]*$`).exec(text.slice(from, start))?.[0] ?? "";
  const after =
    new RegExp(`^[^\\s,;.!?()]*(?:\\s+[\\p{L}-]+){0,${WORDS_AFTER}}`, "u").exec(text.slice(end, to))?.[0] ?? "";
  const dangling = /(?:\s(?:the|a|an|of|in|on|at|to|for|and|by|with|from|per|according))+$/i;
  const claim = tidy(before.replace(/^(?:['’]s|and|but|or)\s/, "") + value + after.replace(dangling, ""));
  const labels = labelsOf(text, suspect);
  return labels ? `${labels}: ${claim}` : claim;
}

/** The words, other than the figure, that a search for it uses. */
export function subjectTermsOf({ claim, value }: Suspect, worded: string): string[] {
  const own = keywordsOf(value);
  const named = keywordsOf(claim?.subject ?? "").filter((word) => !own.includes(word));
  return (named.length > 0 ? named : keywordsOf(worded).filter((word) => !own.includes(word))).slice(-SUBJECT_TERMS);
}
