const SCALES: [RegExp, number][] = [
  [/\bbillions?\b|[$€£] ?bn?\b|\((?:[a-z]{3} )?bn?\)|\S bn\b|\b(?:usd|eur|gbp) ?bn?\b|\bb(?:usd|eur)\b/i, 1e9],
  [
    /\bmillions?\b|[$€£] ?m[mn]?\b|\((?:[a-z]{3} )m[mn]?\)|\S mn\b|\b(?:usd|eur|gbp) ?m[mn]?\b|\bm(?:usd|eur|gbp)\b/i,
    1e6,
  ],
  [
    /\bthousands?\b|(?<![\d,.])000s?\b|[$€£] ?k\b|\((?:[a-z]{3} )?k\)|\S k$|\b(?:usd|eur|gbp) ?k\b|\bk(?:usd|eur)\b/i,
    1e3,
  ],
];
/** A bare "M" is metres or minutes, unless it is said of money. */
const BARE_MILLIONS = /\(mm?\)|\S mm?$/i;
const A_FIGURE = /[\d.,]*[1-9][\d.,]* ?(?:thousand|million|billion)/gi;
const CURRENCIES: [RegExp, string][] = [
  [/€|\b[kmb]?eur(?:os?)?\b/i, "EUR"],
  [/£|\b[kmb]?gbp\b/i, "GBP"],
  [/\b[kmb]?usd\b|US\$/i, "USD"],
];

/** The scale that a heading gives its figures: 1000 for "(in thousands)", "$'000" or "revenue k". */
export function scaleIn(heading: string, isMoney: boolean): number | null {
  const text = heading.replace(A_FIGURE, "");
  const found = SCALES.map(([pattern, scale]) => ({ at: text.search(pattern), scale })).filter(({ at }) => at >= 0);
  return found.sort((a, b) => a.at - b.at)[0]?.scale ?? (isMoney && BARE_MILLIONS.test(text) ? 1e6 : null);
}

export function currencyIn(heading: string): string | undefined {
  return CURRENCIES.find(([pattern]) => pattern.test(heading))?.[1];
}
