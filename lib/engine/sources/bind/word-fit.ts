import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { MEASURE_NOUNS, MONEY_WORDS, PERCENT_WORDS } from "../../vocabulary/measures";
import { entriesOf } from "../../vocabulary/word-table";
import { AKIN, areOpposed, likeness, SYNONYM } from "../../words/likeness";
import { termOf, termTest, type Term } from "../../words/terms";
import { BROAD_NOUNS, PARAPHRASES } from "../vocabulary";

const MINOR_SHARE = 0.3;
/** A word of at least this weight says what the figure is. */
export const HEAD = 0.75;

export const isMeasure = termTest([...MEASURE_NOUNS, ...MONEY_WORDS, ...PERCENT_WORDS]);

export const isRate = termTest(PERCENT_WORDS);
const isBroadNoun = termTest(BROAD_NOUNS);

/** A noun that may stand for many others. */
export function isBroad(term: Term): boolean {
  return term.general || term.minor || isBroadNoun(term);
}

let paraphrases: Map<string, Set<string>> | undefined;

function loadParaphrases(): Map<string, Set<string>> {
  const loaded = new Map<string, Set<string>>();
  for (const line of entriesOf(PARAPHRASES)) {
    const ids = line.split(/\s+/).map((word) => termOf(word).id);
    for (const id of ids) loaded.set(id, new Set([...(loaded.get(id) ?? []), ...ids]));
  }
  return loaded;
}

/** As `likeness`, but words that are only on one topic, such as revenue and profit, are not alike. */
export function kinship(a: Term, b: Term): number {
  const like = likeness(a, b);
  if (like < SYNONYM && (paraphrases ??= loadParaphrases()).get(a.id)?.has(b.id)) return SYNONYM;
  return like >= SYNONYM || (like >= AKIN && !(isMeasure(a) && isMeasure(b))) ? like : 0;
}

/** How surely some of these words say a term, from 0 to 1. */
export function echo(term: Term, words: readonly SubjectWord[]): number {
  let best = 0;
  for (const word of words) if (word.weight > best) best = Math.max(best, word.weight * kinship(term, word.term));
  return best;
}

export function worthOf({ term, weight }: SubjectWord): number {
  return weight * (term.minor || term.general ? MINOR_SHARE : 1);
}

export function headsOf(words: readonly SubjectWord[]): SubjectWord[] {
  return words.filter(({ term, weight }) => weight >= HEAD && !term.minor && !term.general);
}

/** "Gross" against "net": a word of each side that rules the other out. */
export function opposedWords(
  ours: readonly SubjectWord[],
  theirs: readonly SubjectWord[],
): [ours: string, theirs: string] | null {
  const lone = (words: readonly SubjectWord[], others: readonly SubjectWord[]): SubjectWord[] =>
    words.filter(
      ({ term, weight }) =>
        weight >= HEAD && term.contrasts.length && !isMeasure(term) && echo(term, others) < WEIGHT.leadIn,
    );
  const others = lone(theirs, ours);
  for (const { term, text } of others.length ? lone(ours, theirs) : []) {
    const other = others.find((each) => areOpposed(term, each.term));
    if (other) return [text, other.text];
  }
  return null;
}
