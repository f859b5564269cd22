import type { ReadingRules } from "../values/amount";
import { isCommonWord, spelledOut, termOf, type Term } from "../words/terms";
import { readKey, type KeyWords } from "./key-words";
import type { FactEntry } from "./truth-file";

const LONGEST_ABBREVIATED_SECTION = 4;
const SHORTEST_PART = 3;
const INITIALS = { fewest: 3, most: 5 };

/** `policy.inspection_points` without its section. A name, as in `kestrel.price`, is no section. */
function unfiled(key: string, rules: ReadingRules): Term[] {
  const [, section, rest] = /^([a-z]+)\.(.+)$/i.exec(key) ?? [];
  if (!section || (section.length > LONGEST_ABBREVIATED_SECTION && !isCommonWord(section.toLowerCase()))) return [];
  const { terms } = readKey(rest, rules);
  return terms.length > 1 && terms.some(({ minor }) => !minor) ? terms : [];
}

/** A key's "cashback" is a draft's "cash back". */
function wordsOfCompound(term: Term, words: readonly string[]): Term[] | null {
  const word = words.find((each) => termOf(each) === term && !isCommonWord(each));
  for (let at = SHORTEST_PART; word && at <= word.length - SHORTEST_PART; at++) {
    const parts = [word.slice(0, at), word.slice(at)];
    if (parts.every(isCommonWord)) return parts.map(termOf);
  }
  return null;
}

/** The key with its compounds and abbreviations written out, if it has any. */
function longForm({ terms, words }: KeyWords): Term[] {
  const long = terms.flatMap((term) => wordsOfCompound(term, words) ?? spelledOut(term));
  return long.length > terms.length ? long : [];
}

/** "TTH" for `time_to_hire`. */
function initials({ words }: KeyWords): Term[] {
  if (words.length < INITIALS.fewest || words.length > INITIALS.most) return [];
  return [termOf(words.map((word) => word[0]).join(""))];
}

/** The ways in which a draft may name a fact. `beside` holds the words next to the figure in its value. */
export function phrasingsOf(
  key: string,
  keyWords: KeyWords,
  { label, aliases }: FactEntry,
  beside: readonly Term[],
  rules: ReadingRules,
): Term[][] {
  const names = [label, ...(aliases ?? [])].map((name) => (name ? readKey(name, rules).terms : []));
  return [
    keyWords.terms,
    ...names,
    longForm(keyWords),
    beside.length ? [...keyWords.terms, ...beside] : [],
    initials(keyWords),
    unfiled(key, rules),
  ].filter((terms) => terms.length);
}
