import { textOf } from "../../text/token";
import type { Reading, SentenceReader } from "../reading";
import type { Stretch } from "../stretch";
import { borrowNextNoun, inheritSubject, shareOpening, type Previous } from "./neighbours";
import { addLabels, gatherStretch, nearestBefore, type Gathering } from "./own-words";
import { addSurroundings } from "./surroundings";
import { WEIGHT, type Subject, type SubjectWord } from "./word-bag";

export { isSilent, WEIGHT, WordBag, type Subject, type SubjectWord } from "./word-bag";

/** How many tokens on each side of a figure count as its sentence. */
const SENTENCE_REACH = 30;
const MOST_PHRASE_WORDS = 3;

/** The subject as a report words it. */
function phraseOf(
  { tokens, terms }: Reading,
  { noun }: Stretch,
  [from, to]: [number, number],
  words: SubjectWord[],
): string | null {
  if (terms.slice(noun.from, noun.to).some((term) => term && !term.minor)) return textOf(tokens, noun);
  if (to > from) return textOf(tokens, { from, to });
  const heaviest = words
    .filter(({ weight, term }) => weight >= WEIGHT.clause && !term.minor)
    .slice(0, MOST_PHRASE_WORDS);
  return heaviest.map(({ text }) => text).join(" ") || null;
}

/** Most figures are settled by their own words, so those further off are gathered only when asked for. */
class WideningSubject implements Subject {
  readonly counted: Subject["counted"];
  readonly elided: boolean;
  readonly phrase: string | null;
  #own: Subject;
  #widen: () => SubjectWord[];
  #words: SubjectWord[] | null = null;

  constructor(own: Subject, widen: () => SubjectWord[]) {
    this.counted = own.counted;
    this.elided = own.elided;
    this.phrase = own.phrase;
    this.#own = own;
    this.#widen = widen;
  }

  get words(): SubjectWord[] {
    return (this.#words ??= this.#widen());
  }

  narrow(): Subject {
    return this.#own;
  }
}

function tailWeight({ named, counts }: Gathering): number {
  if (named) return WEIGHT.tail;
  return counts ? WEIGHT.aside : WEIGHT.clause;
}

/** `counts` says that the anchor is a plain count, whose noun matters far more than the rest of its clause. */
export function subjectOf(
  reading: Reading,
  stretch: Stretch,
  counts: boolean,
  { previous, next }: { previous?: Previous; next?: Stretch },
  reader: SentenceReader,
): Subject {
  const { anchor } = stretch;
  const before = nearestBefore(reading, stretch.from, anchor.from);
  const subject = gatherStretch(reading, stretch, before, counts);
  addLabels(subject, reading, stretch, reader);
  if (next && !subject.hasNoun) borrowNextNoun(subject, reading, stretch, next);

  const elided = !subject.named;
  if (previous && elided) inheritSubject(subject, reading, stretch, previous);
  else if (previous && !subject.hasBefore) shareOpening(subject, reading, previous);

  const { bag } = subject;
  bag.add(reading, tailWeight(subject), stretch.to, stretch.tailTo);
  if (next && !subject.named) subject.named = bag.add(reading, WEIGHT.clause, next.from, next.to);
  const widen = (): SubjectWord[] => {
    bag.add(reading, WEIGHT.sentence, Math.max(0, anchor.from - SENTENCE_REACH), anchor.to + SENTENCE_REACH);
    addSurroundings(subject, reading.sentence, reader);
    return bag.words();
  };

  const isNamed = subject.named;
  const words = isNamed ? bag.words() : widen();
  const phrase = (elided ? previous?.subject.phrase : null) ?? phraseOf(reading, stretch, before, words);
  const own = { words, counted: subject.counted, elided, phrase };
  return isNamed ? new WideningSubject(own, widen) : own;
}
