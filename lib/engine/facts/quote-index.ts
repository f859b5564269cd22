import { tokenize } from "../text/tokenize";
import type { Token } from "../text/token";
import { FUNCTION_WORDS } from "../vocabulary/grammar";
import type { Fact } from "./metric";
import type { ApprovedQuote } from "./truth-file";

/** What a verdict on a quote or its speaker rests on. */
export const QUOTES: Fact = {
  key: "quotes",
  name: "Approved quotes",
  internal: false,
  exact: true,
  maxAgeDays: null,
  dynamic: false,
};

export interface IndexedQuote extends ApprovedQuote {
  words: string[];
}

/** What must match for a quote to be word for word: case and punctuation do not. */
export function spokenWords(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ kind, lower, possessive }) => {
    if (kind === "mark") return lower === "&" ? ["and"] : /^[%$€£]$/.test(lower) ? [lower] : [];
    return kind === "footnote" || kind === "url" ? [] : [lower.replaceAll("'", "") + (possessive ? "s" : "")];
  });
}

export class QuoteIndex {
  readonly fact = QUOTES;
  private readonly byWord = new Map<string, IndexedQuote[]>();

  constructor(quotes: readonly ApprovedQuote[]) {
    for (const quote of quotes.toSorted((a, b) => (a.text < b.text ? -1 : 1))) {
      const indexed = { ...quote, words: spokenWords(tokenize(quote.text)) };
      for (const word of new Set(indexed.words))
        if (!this.byWord.get(word)?.push(indexed)) this.byWord.set(word, [indexed]);
    }
  }

  /** The few quotes that share most words with these, likeliest first. */
  like(words: readonly string[]): IndexedQuote[] {
    const telling = words.filter((word) => !FUNCTION_WORDS.has(word));
    const shared = new Map<IndexedQuote, number>();
    for (const word of new Set(telling.length ? telling : words)) {
      for (const quote of this.byWord.get(word)?.slice(0, 200) ?? []) shared.set(quote, (shared.get(quote) ?? 0) + 1);
    }
    return [...shared]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 8)
      .map(([quote]) => quote);
  }
}
