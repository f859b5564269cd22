const MOST_CHOICES = 3;

/** The first few wordings that a fix can offer, each in quotation marks. */
export function quotedChoices(wordings: readonly string[]): string {
  return wordings
    .slice(0, MOST_CHOICES)
    .map((wording) => `"${wording}"`)
    .join(", ");
}
