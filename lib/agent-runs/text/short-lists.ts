// A reading or a claim has a handful of words. For so few, a list is cheaper to make and to search than a set.

export const NONE: readonly string[] = [];

/** Those of some words that the others have too. */
export function shared(words: readonly string[], others: readonly string[]): readonly string[] {
  let count = 0;
  for (let at = 0; at < words.length; at += 1) if (others.includes(words[at])) count += 1;
  if (count === words.length) return words;
  return count ? words.filter((word) => others.includes(word)) : NONE;
}

/** The words, which are distinct, and then the others that are new. */
export function union(words: readonly string[], others: readonly string[]): readonly string[] {
  let all = words;
  for (let at = 0; at < others.length; at += 1) if (!all.includes(others[at])) all = [...all, others[at]];
  return all;
}

/** The same words in the same order. */
export function areAlike(words: readonly string[], others: readonly string[]): boolean {
  return words === others || (words.length === others.length && words.every((word, at) => word === others[at]));
}
