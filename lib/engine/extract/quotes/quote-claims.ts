import type { NameIndex } from "../../facts/name-index";
import type { Paragraph, Sentence } from "../../text/document";
import { hasWord, lowerAt, spanOf } from "../../text/token";
import { CREDIT_DASHES, SPEAKER_PRONOUNS } from "../../vocabulary/quotes";
import type { QuoteClaim } from "../claim";
import type { SentenceReader } from "../reading";
import { Attribution, LONGEST_TAG, type Credit } from "./attribution";
import { isQuoteMark, quotedRuns, unbrokenRuns } from "./quoted-runs";

const FEWEST_WORDS = 3;
/** In tokens, of a sentence that does nothing but credit the quote before it. */
const LONGEST_TAG_SENTENCE = 7;

/** The sentence that may hold a tag after a quote: the rest of its own, a credit line, or a short one next to it. */
function sentenceAfter(closing: Sentence, closesAt: number): Sentence | null {
  if (closing.end > closesAt) return closing;
  const { next } = closing;
  if (!next) return null;
  const isShortNeighbour = next.paragraph === closing.paragraph && next.tokens.length <= LONGEST_TAG_SENTENCE;
  return isShortNeighbour || CREDIT_DASHES.has(next.tokens[0].lower) ? next : null;
}

/** The sentence that may hold a tag before a quote: the start of its own, or one that ends in a colon. */
function sentenceBefore(opening: Sentence, opensAt: number): Sentence | null {
  if (opening.start < opensAt) return opening;
  return opening.previous?.tokens.at(-1)?.lower === ":" ? opening.previous : null;
}

/** In "…," she said, the speaker is the known person whom the sentence before named last. */
function antecedent(opening: Sentence, closing: Sentence, attribution: Attribution): Credit["speaker"] {
  if (!opening.previous || !hasWord(closing.tokens, SPEAKER_PRONOUNS)) return null;
  const named = attribution.nameIn(opening.previous, 0, Infinity, true);
  return named?.known ? named : null;
}

/** The quotes of a paragraph. One with no speaker is no claim, and comes back with `attributed` false. */
export function quoteClaims(
  paragraph: Paragraph,
  reader: SentenceReader,
  index: NameIndex,
): { claim: QuoteClaim; attributed: boolean }[] {
  const { tokens, sentences } = paragraph;
  const runs = quotedRuns(paragraph);
  if (!runs.length) return [];
  const attribution = new Attribution(reader, index);
  let cursor = 0;
  const sentenceAt = (offset: number): Sentence => {
    while (cursor < sentences.length - 1 && sentences[cursor].end < offset) cursor++;
    return sentences[cursor];
  };
  let carried: (Credit & { to: number }) | null = null;
  return runs.flatMap((run, i) => {
    const whole = spanOf(tokens, run);
    const sentence = sentenceAt(whole.start + 1);
    const closing = sentenceAt(whole.end);
    const words = unbrokenRuns(tokens.slice(run.from, run.to));
    if (words.flat().length < FEWEST_WORDS) return [];

    const opensAt = tokens[run.from - 1]?.start ?? whole.start;
    const closesAt = isQuoteMark(lowerAt(tokens, run.to)) ? tokens[run.to].end : whole.end;
    const lastClosedAt = i ? tokens[runs[i - 1].to].end : 0;
    const nextOpensAt = runs[i + 1] ? tokens[runs[i + 1].from - 1].start : Infinity;
    const following = sentenceAfter(closing, closesAt);
    const preceding = sentenceBefore(sentence, opensAt);
    const credit =
      (following && attribution.after(following, closesAt, nextOpensAt)) ??
      (preceding && attribution.before(preceding, lastClosedAt, opensAt));

    // A quote split around "she said" has one speaker.
    const mayContinue = sentence.start >= opensAt || credit !== null;
    const continued = carried && mayContinue && run.from - carried.to <= LONGEST_TAG + 2 ? carried : null;
    const speaker = credit?.speaker ?? continued?.speaker ?? (credit && antecedent(sentence, closing, attribution));
    carried = credit || continued ? { speaker, to: run.to } : null;

    const end = /^[,.]$/.test(tokens[run.to - 1].lower) ? tokens[run.to - 2].end : whole.end;
    const claim: QuoteClaim = { kind: "quote", sentence, start: whole.start, end, runs: words, speaker };
    return [{ claim, attributed: carried !== null }];
  });
}
