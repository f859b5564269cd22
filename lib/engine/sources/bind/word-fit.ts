import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { AKIN, areOpposed, likeness, type Term } from "../../words/terms";

const MINOR_SHARE = 0.3;
/** A word of at least this weight says what the figure is. */
export const HEAD = 0.75;

/** As `likeness`, but words that are only on one topic, such as revenue and profit, are not alike. */
export function kinship(a: Term, b: Term): number {
  const like = likeness(a, b);
  return like >= AKIN ? like : 0;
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

/** "Gross" against "net": each side has a word that rules out one of the other's. */
export function areAtOdds(ours: readonly SubjectWord[], theirs: readonly SubjectWord[]): boolean {
  const lone = (words: readonly SubjectWord[], others: readonly SubjectWord[]): SubjectWord[] =>
    words.filter(({ term, weight }) => weight >= HEAD && term.contrasts.length && echo(term, others) < WEIGHT.leadIn);
  const others = lone(theirs, ours);
  return (
    others.length > 0 && lone(ours, theirs).some(({ term }) => others.some((other) => areOpposed(term, other.term)))
  );
}
