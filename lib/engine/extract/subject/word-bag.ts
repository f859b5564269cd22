import { textOf } from "../../text/token";
import type { Term } from "../../words/terms";
import type { Reading } from "../reading";

export interface SubjectWord {
  term: Term;
  /** How surely the word speaks of this figure, from 0 to 1. */
  weight: number;
  text: string;
  /** It stands in another sentence. */
  outside?: boolean;
}

/** What the draft says a figure is about. */
export interface Subject {
  /** Heaviest first. */
  words: SubjectWord[];
  /** The noun that it counts. */
  counted: Term | null;
  /** The words are borrowed from a neighbour. */
  elided: boolean;
  phrase: string | null;
  /** The same without the words of other clauses and sentences, when its own are enough to name it. */
  narrow?(): Subject;
}

export const WEIGHT = {
  /** The noun that it counts, its label, its row or column. */
  head: 1,
  /** What stands in for a missing subject. */
  borrowed: 0.85,
  /** The rest of its clause, where no nearer words name it. */
  soleClause: 0.8,
  /** The words before a figure that has its own noun too. */
  subject: 0.75,
  clause: 0.65,
  /** The words after the noun that it counts. */
  afterCounted: 0.55,
  leadIn: 0.5,
  /** Later words, where it has no noun. */
  aside: 0.45,
  /** Earlier words, where nearer ones name it. */
  background: 0.4,
  tail: 0.35,
  heading: 0.3,
  sentence: 0.25,
  neighbour: 0.15,
} as const;

const MOST_WORDS = 24;
const MOST_CONTEXT_TOKENS = 60;

class WeightedWord implements SubjectWord {
  // Starting as a fraction keeps V8 from laying the field out for whole numbers, and then again for every word.
  weight = 0.5;

  constructor(
    readonly term: Term,
    weight: number,
    readonly text: string,
    readonly outside: boolean,
  ) {
    this.weight = weight;
  }
}

export class WordBag {
  /** Words added from now on stand in another sentence. */
  outside = false;
  /** Heaviest first. A subject has so few words that a list is quicker than a map. */
  private readonly held: SubjectWord[];
  /** The marks of the words held, so that most new words need no search. */
  private seen = 0;

  /** `words` are distinct, and heaviest first. */
  constructor(words: readonly SubjectWord[] = []) {
    this.held = words.slice();
    for (const { term } of words) this.seen |= term.mark;
  }

  put({ term, text, outside = false }: Omit<SubjectWord, "weight">, weight: number): void {
    const at = this.indexOf(term);
    if (at < 0 || this.held[at].weight < weight) this.raise(new WeightedWord(term, weight, text, outside), at);
  }

  /** Puts a word in its place by weight, over the lighter one at `replaced`, if that is not -1. */
  private raise(word: SubjectWord, replaced: number): void {
    const { held } = this;
    this.seen |= word.term.mark;
    let at = replaced < 0 ? held.length : replaced;
    for (; at > 0 && held[at - 1].weight < word.weight; at--) held[at] = held[at - 1];
    held[at] = word;
  }

  private indexOf(term: Term): number {
    const { held } = this;
    if (this.seen & term.mark) for (let i = 0; i < held.length; i++) if (held[i].term.id === term.id) return i;
    return -1;
  }

  /** Tells whether the run held a word that could name a fact. */
  add({ tokens, terms }: Reading, weight: number, from: number = 0, to: number = MOST_CONTEXT_TOKENS): boolean {
    let named = false;
    for (let i = from; i < to && i < tokens.length; i++) {
      const term = terms[i];
      if (!term || (i > from && terms[i - 1] === term)) continue;
      named ||= !term.minor;
      const at = this.indexOf(term);
      if (at >= 0 && this.held[at].weight >= weight) continue;
      let end = i + 1;
      while (end < terms.length && terms[end] === term) end++;
      const text = end > i + 1 ? textOf(tokens, { from: i, to: end }) : tokens[i].text;
      this.raise(new WeightedWord(term, weight, text, this.outside), at);
    }
    return named;
  }

  words(): SubjectWord[] {
    return this.held.slice(0, MOST_WORDS);
  }
}

/** A sentence with no subject of its own is not about something else. */
export function isSilent({ subject }: { subject: Subject }): boolean {
  return !subject.words.some(({ term, weight, outside }) => !outside && !term.minor && weight >= WEIGHT.leadIn);
}
