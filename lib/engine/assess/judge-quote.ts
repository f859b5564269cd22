import { isExcerpt, isRewording, resemblance } from "../bind/bind-quote";
import type { QuoteClaim } from "../extract/claim";
import { nameWords } from "../facts/name-index";
import type { IndexedQuote } from "../facts/quote-index";
import { tokenize } from "../text/tokenize";
import { fail, pass, type Judgement, type Setting } from "./judgement";

/** A first or last name alone is the same speaker; so is "she", or "one customer". */
function saidBy({ speaker }: QuoteClaim, quote: IndexedQuote): boolean {
  if (!speaker) return true;
  const approved = nameWords(tokenize(quote.speaker));
  return [speaker.known?.words, nameWords(tokenize(speaker.text))].some((words) =>
    words?.every((word) => approved.includes(word)),
  );
}

export function judgeQuote(claim: QuoteClaim, { knowledge }: Setting): Judgement {
  const words = claim.runs.flat();
  const similar = knowledge.quotes.like(words);
  const details = (quote: IndexedQuote): Pick<Judgement, "says" | "facts"> => ({
    says: `“${quote.text}” (${quote.speaker})`,
    facts: [knowledge.quotes.fact],
  });
  const excerpted = similar.filter((quote) => isExcerpt(claim.runs, quote.words));
  const approved = excerpted.find((quote) => saidBy(claim, quote));
  if (approved) return pass("ground_truth_direct", `An approved quote from ${approved.speaker}.`, details(approved));
  if (excerpted.length) {
    const [{ speaker }] = excerpted;
    return fail(
      "contradicts",
      `These are the words of ${speaker}, not of ${claim.speaker!.text}.`,
      `Credit the quote to ${speaker}.`,
      details(excerpted[0]),
    );
  }
  const [original] = similar
    .filter((quote) => isRewording(words, quote.words, saidBy(claim, quote)))
    .sort((a, b) => resemblance(words, b.words) - resemblance(words, a.words));
  if (!original)
    return fail(
      "unverified",
      "No approved quote has these words.",
      "Use an approved quote, or have this one approved.",
    );
  const replacement = saidBy(claim, original) ? original.text.replace(/[.,]$/, "") : null;
  return fail(
    "contradicts",
    `This rewords what ${original.speaker} said.`,
    `Use the approved words: “${original.text}” (${original.speaker}).`,
    { ...details(original), replacement },
  );
}
