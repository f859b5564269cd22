import type { Sentence } from "../../text/document";
import { hasWord, type Run } from "../../text/token";
import { termOf, type Term } from "../../words/terms";
import { termsIn } from "../bind/context";
import { kinship } from "../bind/word-fit";
import type { ProseReading } from "../read/read-prose";
import { PRONOUNS } from "../vocabulary";
import { mayBeOneName, type Mention, type Naming } from "./mentions";

/** A word or number near a name. Its weight is 1 beside the name, and fades with distance. */
export interface NearWord {
  term: Term;
  weight: number;
  side: "before" | "after" | "inside";
}

const FADING = { word: 0.87, comma: 0.92, pause: 0.7 } as const;
const FAINTEST = 0.2;
const PAUSE = /^(?:;|and|but|while)$/;
/** The weight of a word that the name's bearer speaks, or that is said of "she" or "it" in the next sentence. */
const IMPLIED = 0.7;

const sentenceTerms = new WeakMap<Sentence, (Term | null)[]>();

/** Numbers count too: they tell one statement from another better than most words. */
export function termsAndNumbersIn(sentence: Sentence): (Term | null)[] {
  let terms = sentenceTerms.get(sentence);
  if (!terms) {
    const words = termsIn(sentence);
    terms = sentence.tokens.map(({ kind, lower }, at) => (kind === "number" ? termOf(lower) : words[at]));
    sentenceTerms.set(sentence, terms);
  }
  return terms;
}

export function wordsAround({ sentence, run }: Pick<Naming, "sentence" | "run">): NearWord[] {
  const [{ tokens }, terms] = [sentence, termsAndNumbersIn(sentence)];
  const near: NearWord[] = [];
  for (const side of ["before", "after"] as const) {
    const step = side === "before" ? -1 : 1;
    for (let at = step < 0 ? run.from - 1 : run.to, weight = 1; tokens[at] && weight > FAINTEST; at += step) {
      const [term, { lower }] = [terms[at], tokens[at]];
      if (term && !near.some((each) => each.term === term)) near.push({ term, weight, side });
      weight *= term ? FADING.word : PAUSE.test(lower) ? FADING.pause : lower === "," ? FADING.comma : 1;
    }
  }
  return near;
}

function wordsWithin(sentence: Sentence, { from, to }: Run, weight: number, side: NearWord["side"]): NearWord[] {
  return termsAndNumbersIn(sentence)
    .slice(from, to)
    .flatMap((term) => (term ? { term, weight, side } : []));
}

/** The first word of a long name may be its title: "Councillor Ian Strachan". */
export function wordsOfMention(mention: Mention): NearWord[] {
  const { from, to } = mention.run;
  const title = to - from > 2 ? wordsWithin(mention.sentence, { from, to: from + 1 }, 1, "before") : [];
  return [...title, ...wordsAround(mention)];
}

/** All that the passages say near a name, of it by a pronoun, or in its voice. */
export function wordsOfBearer(own: readonly Mention[], readings: readonly ProseReading[]): NearWord[] {
  const implied = readings.flatMap(({ document, speakers }) =>
    document.sentences.filter((sentence) => {
      const speaker = speakers.get(sentence.paragraph)?.toLowerCase().split(/\s+/);
      return (
        (speaker && own.some(({ words }) => mayBeOneName(speaker, words))) ||
        (own.some((each) => each.sentence === sentence.previous) && hasWord(sentence.tokens, PRONOUNS))
      );
    }),
  );
  return [
    ...own.flatMap((each) => [...wordsOfMention(each), ...wordsWithin(each.sentence, each.run, 1, "inside")]),
    ...implied.flatMap((each) => wordsWithin(each, { from: 0, to: each.tokens.length }, IMPLIED, "inside")),
  ];
}

/** How near some of these words say a term, from 0 to 1. */
export function nearnessOf(term: Term, words: readonly NearWord[]): number {
  return words.reduce(
    (best, word) => (word.weight > best ? Math.max(best, word.weight * kinship(term, word.term)) : best),
    0,
  );
}
