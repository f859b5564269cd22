import type { DateClaim, FigureClaim } from "../../extract/claim";
import type { SubjectWord } from "../../extract/subject";
import type { Sentence } from "../../text/document";
import type { Run } from "../../text/token";
import { termsOf, type Term } from "../../words/terms";
import { slotLikeness, type Slot } from "./slots";
import { echo, worthOf } from "./word-fit";

/** The words around a figure or a date, each weighted by how surely it speaks of it. */
export interface Context extends Slot {
  words: SubjectWord[];
  /** The length of those weights as a vector. */
  size: number;
}

/** What a word's weight is multiplied by for each thing that stands between it and the figure. */
const FADING = { word: 0.87, pause: 0.8, figure: 0.6 } as const;
const FAINTEST = 0.2;
const PAUSE = /^(?:[,;]|and|but|while)$/;
/** An answer leaves out what the question has said. */
const QUESTION_WEIGHT = 0.6;
const SLOT_WORTH = 0.25;
/** Keeps one shared word from making a perfect fit of two short sentences. */
const SIZE_PADDING = 0.5;

const sentenceTerms = new WeakMap<Sentence, (Term | null)[]>();
const contexts = new WeakMap<object, Context>();

export function termsIn(sentence: Sentence): (Term | null)[] {
  let terms = sentenceTerms.get(sentence);
  if (!terms) sentenceTerms.set(sentence, (terms = termsOf(sentence.tokens)));
  return terms;
}

function wordsNear(sentence: Sentence, run: Run, figures: readonly Run[]): Map<string, SubjectWord> {
  const [{ tokens }, terms] = [sentence, termsIn(sentence)];
  const near = new Map<string, SubjectWord>();
  for (const step of [-1, 1]) {
    let nearness = 1;
    for (let at = step < 0 ? run.from - 1 : run.to; tokens[at]; at += step) {
      const [term, weight] = [terms[at], Math.max(nearness, FAINTEST)];
      const figure = figures.find(({ from, to }) => from <= at && at < to);
      if (figure) nearness *= figure.from === at ? FADING.figure : 1;
      else if (!term) nearness *= PAUSE.test(tokens[at].lower) ? FADING.pause : 1;
      else {
        if (weight > (near.get(term.id)?.weight ?? 0)) near.set(term.id, { term, weight, text: tokens[at].text });
        nearness *= FADING.word;
      }
    }
  }
  return near;
}

function questionBefore({ previous }: Sentence): SubjectWord[] {
  if (previous?.tokens.at(-1)!.lower !== "?") return [];
  return termsIn(previous).flatMap((term, at) =>
    term ? { term, weight: QUESTION_WEIGHT, text: previous.tokens[at].text, outside: true } : [],
  );
}

export function contextFrom(words: SubjectWord[], slot: Slot): Context {
  const size = Math.sqrt(words.reduce((sum, word) => sum + worthOf(word) * word.weight, SIZE_PADDING));
  return { tokens: slot.tokens, run: slot.run, words, size };
}

/**
 * Grammar and distance each mislead at times, so a word's weight is the mean of what the extractor gives it and of how
 * near it stands. `figures` are those of the claim's sentence.
 */
export function contextOf(claim: FigureClaim | DateClaim, figures: readonly FigureClaim[]): Context {
  let context = contexts.get(claim);
  if (context) return context;
  const { sentence, subject } = claim;
  const run = claim.kind === "figure" ? claim.figure.outer : claim.time;
  const runs = figures.filter((other) => other.sentence === sentence).map(({ figure }) => figure);
  const near = wordsNear(sentence, run, runs);
  const bag = new Map([...near].map(([id, word]) => [id, { ...word, weight: word.weight / 2 }]));
  for (const word of [...subject.words, ...questionBefore(sentence)]) {
    const { id } = word.term;
    const weight = word.outside ? word.weight : (word.weight + (near.get(id)?.weight ?? 0)) / 2;
    if (/[\p{L}\d]/u.test(word.text) && weight > (bag.get(id)?.weight ?? 0)) bag.set(id, { ...word, weight });
  }
  contexts.set(claim, (context = contextFrom([...bag.values()], { tokens: sentence.tokens, run })));
  return context;
}

/** How alike two contexts are: 0 with no word in common, and about 1 for the same sentence. */
export function fitOf(ours: Context, theirs: Context): number {
  const shared = ours.words.reduce((sum, word) => sum + worthOf(word) * echo(word.term, theirs.words), 0);
  return (shared + SLOT_WORTH * slotLikeness(ours, theirs)) / (ours.size * theirs.size);
}
