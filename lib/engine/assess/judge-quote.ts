import { isExcerpt, isRewording, resemblance } from "../bind/bind-quote";
import type { QuoteClaim } from "../extract/claim";
import { titleAt } from "../extract/names/titles";
import type { Span } from "../text/token";
import { nameWords } from "../facts/name-index";
import type { IndexedQuote } from "../facts/quote-index";
import { tokenize } from "../text/tokenize";
import { fail, pass, type Judgement, type Setting } from "./judgement";

// Lengths are in characters.
const LONGEST_TAG = 60;
const TITLE_REACH = { before: 30, after: 40 };

/** A first or last name alone is the same speaker; so is "she", or "one customer". */
function saidBy({ speaker }: QuoteClaim, quote: IndexedQuote): boolean {
  if (!speaker) return true;
  const approved = nameWords(tokenize(quote.speaker));
  return [speaker.known?.words, nameWords(tokenize(speaker.text))].some((words) =>
    words?.every((word) => approved.includes(word)),
  );
}

/** The quote with its tag, and the same with the right name in it, unless a title there would then be wrong. */
function recredited(claim: QuoteClaim, speaker: string, text: string): Pick<Judgement, "span" | "replacement"> {
  const wrong = claim.speaker!;
  const span = { start: Math.min(claim.start, wrong.start), end: Math.max(claim.end, wrong.end) };
  if (span.end - span.start > claim.end - claim.start + LONGEST_TAG) return {};
  if (titleNear(text, wrong)) return { span, replacement: null };
  const [name] = speaker.split(",");
  return { span, replacement: text.slice(span.start, wrong.start) + name + text.slice(wrong.end, span.end) };
}

function titleNear(text: string, { start, end }: Span): boolean {
  const around = tokenize(
    text,
    Math.max(0, start - TITLE_REACH.before),
    Math.min(text.length, end + TITLE_REACH.after),
  );
  return around.some((_, at) => titleAt(around, at) !== null);
}

export function judgeQuote(claim: QuoteClaim, { knowledge, text }: Setting): Judgement {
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
      { ...details(excerpted[0]), ...recredited(claim, speaker, text) },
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
