import type { ClaimTerms } from "@/lib/engine";
import { exactWord, roundedWord } from "./figure-words";
import { phrase } from "../../core";
import { allOf, anyOf } from "./search-query";

const SUBJECT_WORDS = 4;
const NAMES = 3;
const QUOTE_WINDOW = 6;
const QUOTE_WINDOWS = 5;

function subjectWords({ subject }: ClaimTerms): string[] {
  return subject
    .filter((synonyms) => synonyms.length > 0)
    .slice(0, SUBJECT_WORDS)
    .map((synonyms) => anyOf(synonyms.map(phrase)));
}

/** The search for a claim's subject alone, and a test for the searches that can only find a part of what it does. */
export function subjectQuery(claim: ClaimTerms): { query: string; contains: (other: string) => boolean } | null {
  const about = subjectWords(claim);
  const clause = about.join(" AND ");
  return about.length > 1 ? { query: allOf(about), contains: (other) => other.includes(clause) } : null;
}

/**
 * The searches for one claim, from the strictest to the loosest. The loose ones find a passage that gives another
 * value, and one that words the subject otherwise. `sentence` is the text around the claim.
 */
export function queriesFor(claim: ClaimTerms, sentence: string): string[] {
  const { numbers, phrase: words } = claim;
  const about = subjectWords(claim);
  const values = numbers.filter(Number.isFinite);
  if (words && values.length === 0) return phraseQueries(words, about);

  const exact = values.map((value) => `figures: ${exactWord(value)}`);
  const near = values.map((value) => `figures: (${exactWord(value)} OR ${roundedWord(value)})`);
  const names = [...new Set(sentence.match(/(?<=[\p{L},] )\p{Lu}[\p{L}\d]+|\b(?:Q[1-4]|20\d\d)\b/gu))]
    .slice(0, NAMES)
    .map(phrase);
  const ladder = [
    [...exact, ...about, ...names],
    [...near, ...about, ...names],
    [...exact, ...about],
    [...near, ...about],
    [...about, ...names],
    about.length > 1 ? [...exact, anyOf(about)] : [],
    about,
    exact,
  ];
  return [...new Set(ladder.filter((terms) => terms.length > 0).map(allOf))];
}

/** A name or a quote: whole, then by its parts, which finds one that was reworded or that spans two passages. */
function phraseQueries(written: string, about: string[]): string[] {
  const words = written.match(/[\p{L}\p{N}][\p{L}\p{N}'’]*/gu) ?? [];
  if (words.length === 0) return [];
  const whole = phrase(words.join(" "));
  const queries = [allOf([whole, ...about]), whole];
  if (words.length < QUOTE_WINDOW) return [...queries, allOf(words.map(phrase)), ...words.map(phrase)];
  for (let part = 0; part < QUOTE_WINDOWS; part++) {
    const start = Math.round((part * (words.length - QUOTE_WINDOW)) / (QUOTE_WINDOWS - 1));
    queries.push(phrase(words.slice(start, start + QUOTE_WINDOW).join(" ")));
  }
  const longest = words.toSorted((a, b) => b.length - a.length).slice(0, 3);
  return [...new Set([...queries, allOf(longest.map(phrase))])];
}
