/** A set of the words in a text, so that a vocabulary reads as a list. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(wordList(words));
}

export function wordList(words: string): string[] {
  return words.split(/\s+/).filter(Boolean);
}

/** Comma-separated phrases. */
export function phraseList(phrases: string): string[] {
  return phrases
    .split(",")
    .map((phrase) => wordList(phrase).join(" "))
    .filter(Boolean);
}

/** One pattern that matches where any of these does. `^` and `$` are the ends of a line. */
export function anyOf(patterns: readonly RegExp[], flags = "im"): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), flags);
}

/** As `matchAll`, which is several times slower on a short text because it copies the pattern. No match may be empty. */
export function matchesOf(text: string, global: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = global.exec(text); match; match = global.exec(text)) matches.push(match);
  return matches;
}

/** Finds any of some comma-separated phrases in a statement's wording, where `_` stands for a number or a name. */
export function phrasePattern(phrases: string): RegExp {
  return new RegExp(` (?:${phraseList(phrases).join("|")}) `);
}
