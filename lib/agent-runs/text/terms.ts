import { FILLER, SYNONYMS } from "../knowledge/synonyms";
import { remember } from "./remember";
import { wordList } from "./word-list";

/** Enough of a stemmer that "restarted", "restarts" and "restart" meet. */
export function stem(word: string): string {
  if (word.length <= 3 || endsInADigit(word)) return word;
  const bare = word
    .replace(/i(es|ed)$/, "y")
    .replace(/(?<![su])s$/, "")
    .replace(/(?<=.{3})(ing|ed)$/, "");
  return bare.length > 3 ? bare.replace(/e$/, "").replace(/([^aeiou\d])\1$/, "$1") : bare;
}

const CANONICAL = new Map(
  SYNONYMS.map(wordList).flatMap((group) => group.map((word): [string, string] => [stem(word), stem(group[0])])),
);

function canonical(word: string): string {
  const stemmed = stem(word);
  return CANONICAL.get(stemmed) ?? stemmed;
}

const remembered = remember(canonical);

/** The form in which a lower-case word is compared. A numbered name seldom comes twice, so it is not kept. */
export function term(word: string): string {
  return endsInADigit(word) ? canonical(word) : remembered(word);
}

function endsInADigit(word: string): boolean {
  return isADigit(word.charCodeAt(word.length - 1));
}

export function isADigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

const CAMEL_HUMP = /([a-z]{2})(?=[A-Z][a-z])/g;
/** In lower case it would be a pronoun, which names nothing. */
const THE_COUNTRY = /\bUS\b/g;
const TOLD_BY_ITS_CASE = /[A-Z](?:[a-z](?<=[a-z]{2}..)|S(?<=US))/;

/** The lower-case words of prose or code: `netPnl` and `net_pnl` both give "net" and "pnl". */
export function splitWords(text: string): string[] {
  const spaced = TOLD_BY_ITS_CASE.test(text) ? text.replace(CAMEL_HUMP, "$1 ").replace(THE_COUNTRY, "USA") : text;
  return spaced.toLowerCase().match(/[a-z][a-z\d]*/g) ?? [];
}

/** False for little words such as "the" and "of", for marks, and for no word at all. */
export function isContentWord(word: string): boolean {
  return word[0] >= "a" && word[0] <= "z" && !FILLER.has(word);
}

const termUnlessFiller = remember((word) => (FILLER.has(word) ? "" : canonical(word)));

/** The terms that carry meaning in a text. */
export const termsOf = remember((text): readonly string[] => {
  const terms: string[] = [];
  const words = splitWords(text);
  for (let at = 0; at < words.length; at += 1) {
    const own = endsInADigit(words[at]) ? canonical(words[at]) : termUnlessFiller(words[at]);
    if (own) terms.push(own);
  }
  return terms;
});

export function termSet(words: string): ReadonlySet<string> {
  return new Set(wordList(words).map(term));
}
