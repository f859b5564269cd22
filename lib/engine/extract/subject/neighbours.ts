import { hasWord, lowerAt } from "../../text/token";
import { FIGURE_JOINERS } from "../../vocabulary/cues";
import { wordSet } from "../../vocabulary/word-table";
import { likeness, SAME } from "../../words/likeness";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";
import type { Gathering } from "./own-words";
import { WEIGHT, type Subject } from "./word-bag";

/** The figure before this one in its sentence. */
export interface Previous {
  subject: Subject;
  stretch: Stretch;
  sameKind: boolean;
}

const OF = wordSet("of");
/** The most tokens between two figures that share words in each way. */
const MOST_BETWEEN = { pair: 4, growth: 6, part: 2, whole: 3, echo: 3 };

/** "From 500 to 640 shippers": the first figure shares the second one's noun. */
function isPaired({ tokens, clauses }: Reading, { anchor }: Stretch, next: Stretch, named: boolean): boolean {
  const joiner = lowerAt(tokens, next.anchor.from - 1);
  if (!FIGURE_JOINERS.has(joiner) || clauses[next.anchor.from] !== clauses[anchor.from]) return false;
  return lowerAt(tokens, anchor.from - 1) === "from" ? joiner !== "and" : !named;
}

/** Gives a figure with no noun of its own the next figure's, where the two share it. */
export function borrowNextNoun(subject: Gathering, reading: Reading, stretch: Stretch, next: Stretch): void {
  const { bag, counts } = subject;
  const { tokens, terms } = reading;
  const { anchor } = stretch;
  const { from, to } = next.noun;
  const between = next.anchor.from - anchor.to;
  if (between <= MOST_BETWEEN.pair && isPaired(reading, stretch, next, subject.named))
    subject.named = bag.add(reading, WEIGHT.borrowed, from, to) || subject.named;
  // "Distribution grew 60% to 640 stores": what grew is what the next figure counts.
  const growsTo = !counts && lowerAt(tokens, anchor.to - 1) === "%" && lowerAt(tokens, next.anchor.from - 1) === "to";
  if (growsTo && between <= MOST_BETWEEN.growth) bag.add(reading, WEIGHT.borrowed, from, to);
  // "138 of our 156 restaurants".
  const isPart = counts && lowerAt(tokens, anchor.to) === "of" && between <= MOST_BETWEEN.part;
  if (isPart && next.countedAt !== null) {
    subject.named = bag.add(reading, WEIGHT.head, from, to) || subject.named;
    subject.counted = terms[next.countedAt];
  }
}

/** A figure with no words of its own is about what the one before it is. */
export function inheritSubject(
  subject: Gathering,
  { tokens }: Reading,
  { anchor, noun }: Stretch,
  previous: Previous,
): void {
  const { bag, counts } = subject;
  const { words, counted } = previous.subject;
  // "8,600 heated units out of 14,800": the whole shares only the noun of its part.
  const isWhole =
    counts &&
    hasWord(tokens, OF, anchor.from - 2, anchor.from) &&
    anchor.from - previous.stretch.noun.to <= MOST_BETWEEN.whole;
  const echoes = previous.sameKind || anchor.from - previous.stretch.anchor.to <= MOST_BETWEEN.echo;
  const inherited = echoes ? WEIGHT.borrowed : WEIGHT.clause;
  const most = isWhole ? WEIGHT.tail : inherited;
  for (const word of words) bag.put(word, Math.min(word.weight, most));
  const countedWord = isWhole && words.find(({ term }) => term === counted);
  if (countedWord) bag.put(countedWord, countedWord.weight);
  subject.counted = counts && noun.to === noun.from ? counted : null;
  subject.named = words.some(({ term, weight }) => !term.minor && weight >= WEIGHT.clause);
}

/** "Membership is $12 for adults and $8 for children"; "11,200 carriers, of which 3,850 are active". */
export function shareOpening({ bag, counts, counted }: Gathering, reading: Reading, previous: Previous): void {
  const { leadFrom, anchor } = previous.stretch;
  bag.add(reading, previous.sameKind && !counted ? WEIGHT.clause : WEIGHT.background, leadFrom, anchor.from);
  const shared = previous.subject.counted;
  if (!shared || counted) return;
  const text = previous.subject.words.find(({ term }) => likeness(term, shared) === SAME)?.text ?? "";
  bag.put({ term: shared, text }, counts ? WEIGHT.borrowed : WEIGHT.background);
}
