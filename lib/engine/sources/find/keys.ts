import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { stemOf } from "../../words/stem";
import { synonymsOf, type Term } from "../../words/terms";

const WORD_OR_NUMBER = /\p{L}[\p{L}\p{M}\d]{0,60}|\d[\d,.]{0,30}/gu;
const synonymKeys = new Map<string, string[]>();

export function folded(word: string): string {
  return (/^\w*$/.test(word) ? word : word.normalize("NFKD").replace(/\p{M}/gu, "")).toLowerCase();
}

/** "netRevenue_Q3" as "net Revenue Q3". */
export function spaced(key: string): string {
  return key.replace(/(?<=\p{Ll}{2}|\p{Ll}(?:Of|On|In|To|By|At|\d+))(?=\p{Lu})|_/gu, " ");
}

export function wordsIn(text: string): string[] {
  return text.match(WORD_OR_NUMBER) ?? [];
}

/** A number is filed by its leading digits, so that it is found at any scale, exact or rounded. */
export function numberKeys(value: number): string[] {
  const digits = (precision: number): string =>
    `#${Math.abs(value)
      .toExponential(precision)
      .replace(/\.|0*e.*/g, "")}`;
  return Number.isFinite(value) ? [digits(1), digits(2), digits(5)] : [];
}

export function wordKey(word: string): string {
  return stemOf(folded(word));
}

export function isNumber(word: string): boolean {
  return word.charCodeAt(0) <= 57;
}

export function keysOfWord(word: string): string[] {
  if (isNumber(word)) return numberKeys(parseFloat(word.replaceAll(",", "")));
  const lower = folded(word);
  return FUNCTION_WORDS.has(lower) && word === lower ? [] : [stemOf(lower)];
}

export function keysOfText(text: string): string[] {
  return wordsIn(text).flatMap(keysOfWord);
}

export function keysOfSynonyms(term: Term): string[] {
  if (!term.synonyms.length && !term.parts.length) return [];
  let keys = synonymKeys.get(term.id);
  if (!keys) synonymKeys.set(term.id, (keys = [...new Set(synonymsOf(term).flatMap(keysOfText))]));
  return keys;
}
