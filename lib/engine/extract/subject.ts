import type { Sentence } from "../text/document";
import { hasWord, lowerAt, textOf } from "../text/token";
import { POPULATIONS } from "../vocabulary/measures";
import { wordSet } from "../vocabulary/word-table";
import { isPastVerb } from "../words/stem";
import { likeness, termTest, type Term } from "../words/terms";
import type { Reading, SentenceReader } from "./reading";
import type { Stretch } from "./stretch";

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
}

export const WEIGHT = {
  /** The noun that it counts, its label, its row or column. */
  head: 1,
  /** What stands in for a missing subject. */
  borrowed: 0.85,
  /** The words before a figure that has its own noun too. */
  subject: 0.75,
  clause: 0.65,
  leadIn: 0.5,
  tail: 0.35,
  sentence: 0.25,
  neighbour: 0.15,
} as const;

const isPopulation = termTest(POPULATIONS);
const OF = wordSet("of");
const MOST_WORDS = 24;
const MOST_CONTEXT_TOKENS = 60;

export class WordBag {
  /** Words added from now on stand in another sentence. */
  outside = false;
  /** Heaviest first. A subject has so few words that a list is quicker than a map. */
  private readonly held: SubjectWord[] = [];

  put(word: SubjectWord): void {
    const { held } = this;
    let at = this.indexOf(word.term);
    if (at >= 0 && held[at].weight >= word.weight) return;
    if (at < 0) at = held.length;
    for (; at > 0 && held[at - 1].weight < word.weight; at--) held[at] = held[at - 1];
    held[at] = word;
  }

  private indexOf({ id }: Term): number {
    for (let i = 0; i < this.held.length; i++) if (this.held[i].term.id === id) return i;
    return -1;
  }

  /** Tells whether the run held a word that could name a fact. */
  add({ tokens, terms }: Reading, weight: number, from: number = 0, to: number = MOST_CONTEXT_TOKENS): boolean {
    let named = false;
    for (let i = from; i < to && i < tokens.length; i++) {
      const term = terms[i];
      if (!term || (i > from && terms[i - 1] === term)) continue;
      let end = i + 1;
      while (end < terms.length && terms[end] === term) end++;
      const text = end > i + 1 ? textOf(tokens, { from: i, to: end }) : tokens[i].text;
      this.put({ term, weight, outside: this.outside, text });
      named ||= !term.minor;
    }
    return named;
  }

  words(): SubjectWord[] {
    return this.held.slice(0, MOST_WORDS);
  }
}

/** The run of subject words nearest before the figure: "net revenue" in "net revenue grew by 21%". */
function nearestBefore(reading: Reading, from: number, end: number): [from: number, to: number] {
  const { terms, tokens } = reading;
  let to = end;
  while (to > from && (terms[to - 1]?.minor ?? true)) to--;
  let start = to;
  while (start > from && (terms[start - 1] || tokens[start - 1].lower === "-")) start--;
  // In "margin has settled at 67%", the verb only links the figure to its subject.
  const isLink =
    to - start === 1 &&
    lowerAt(tokens, to) === "at" &&
    (isPastVerb(tokens[start].lower) || tokens[start].lower.endsWith("ing"));
  const earlier = isLink ? nearestBefore(reading, from, start) : null;
  return earlier && earlier[1] > earlier[0] ? earlier : [start, to];
}

function addSurroundings(bag: WordBag, sentence: Sentence, reader: SentenceReader, named: boolean): void {
  const isBare =
    !sentence.tokens.some(({ kind, lower }) => kind === "word" && lower.length > 7) &&
    sentence.tokens.length < 6 &&
    sentence.paragraph.sentences.length === 1;
  const listed = sentence.paragraph.kind === "item" || sentence.paragraph.kind === "row";
  // "Software is the part to watch. It earned $1M."
  const refersBack =
    sentence.tokens[0].lower === "it" &&
    isPastVerb(lowerAt(sentence.tokens, 1)) &&
    sentence.previous !== null &&
    !reader.read(sentence.previous).figures.length;
  const places: [Sentence | null, number][] = [
    [sentence.lead, 0.4],
    [
      listed && sentence.paragraph.sentences[0] === sentence ? null : sentence.previous,
      refersBack ? WEIGHT.leadIn : WEIGHT.neighbour,
    ],
    [sentence.heading, 0.3],
  ];
  bag.outside = true;
  // A figure on a line of its own has its caption above or below it.
  if (
    isBare &&
    !named &&
    sentence.next &&
    ![sentence.previous, sentence.next].some((each) => each?.tokens.at(-1)?.lower === "?") &&
    !reader.read(sentence.next).figures.length
  )
    bag.add(reader.read(sentence.next), WEIGHT.clause);
  for (const [place, weight] of places)
    if (place) named = bag.add(reader.read(place), named ? weight : WEIGHT.clause) || named;
}

function phraseOf(reading: Reading, { noun }: Stretch, before: [number, number], words: SubjectWord[]): string | null {
  const [from, to] =
    noun.to > noun.from && reading.terms.slice(noun.from, noun.to).some((term) => term && !term.minor)
      ? [noun.from, noun.to]
      : before;
  if (to > from) return textOf(reading.tokens, { from, to });
  return (
    words
      .filter(({ weight, term }) => weight >= WEIGHT.clause && !term.minor)
      .slice(0, 3)
      .map(({ text }) => text)
      .join(" ") || null
  );
}

export interface Neighbours {
  previous?: { subject: Subject; stretch: Stretch; sameKind: boolean };
  next?: Stretch;
}

/** `counts` says that the anchor is a plain count, whose noun matters far more than the rest of its clause. */
export function subjectOf(
  reading: Reading,
  stretch: Stretch,
  counts: boolean,
  { previous, next }: Neighbours,
  reader: SentenceReader,
): Subject {
  const { sentence, tokens, terms } = reading;
  const { anchor, noun } = stretch;
  const bag = new WordBag();
  let counted = counts && stretch.countedAt !== null ? terms[stretch.countedAt] : null;

  const isShareOf =
    !counts &&
    stretch.countedAt !== null &&
    isPopulation(terms[stretch.countedAt]!) &&
    lowerAt(tokens, anchor.to) === "of";
  const hasNoun = bag.add(reading, isShareOf ? WEIGHT.clause : WEIGHT.head, noun.from, noun.to) || counted !== null;
  const before = nearestBefore(reading, stretch.from, anchor.from);
  bag.add(reading, counted ? WEIGHT.leadIn : hasNoun ? WEIGHT.subject : WEIGHT.head, ...before);
  const hasBefore = bag.add(
    reading,
    counted ? WEIGHT.leadIn : hasNoun ? WEIGHT.clause : 0.8,
    stretch.from,
    anchor.from,
  );
  // What follows an "and" is mostly another statement.
  let conjunct = Math.max(anchor.to, noun.to);
  while (conjunct < stretch.to && (tokens[conjunct].lower !== "and" || terms[conjunct])) conjunct++;
  const hasAfter = bag.add(
    reading,
    counted ? 0.55 : !hasBefore ? 0.8 : counts ? 0.45 : WEIGHT.clause,
    anchor.from,
    conjunct,
  );
  bag.add(reading, hasNoun ? WEIGHT.tail : 0.45, conjunct, stretch.to);
  let named = hasNoun || hasBefore || hasAfter;

  const isLabelled =
    lowerAt(tokens, stretch.from) === ":" ||
    (stretch.leadFrom === 0 && stretch.from < 7 && /^[-–—|→]$/.test(lowerAt(tokens, stretch.from)));
  const leadsIn = bag.add(
    reading,
    isLabelled && !hasBefore
      ? hasNoun
        ? 0.75
        : WEIGHT.head
      : named
        ? hasBefore
          ? 0.4
          : WEIGHT.leadIn
        : WEIGHT.borrowed,
    stretch.leadFrom,
    stretch.from,
  );
  named ||= leadsIn;
  for (const cell of [...sentence.row, sentence.column])
    if (cell) named = bag.add(reader.read(cell), hasNoun ? WEIGHT.subject : WEIGHT.head) || named;

  // "From 500 to 640 shippers": the first figure shares the second one's noun.
  if (
    next &&
    !hasNoun &&
    next.anchor.from - anchor.to <= 4 &&
    reading.clauses[next.anchor.from] === reading.clauses[anchor.from] &&
    /^(to|and|or|→)$/.test(lowerAt(tokens, next.anchor.from - 1)) &&
    (lowerAt(tokens, anchor.from - 1) === "from" ? lowerAt(tokens, next.anchor.from - 1) !== "and" : !named)
  ) {
    if (bag.add(reading, WEIGHT.borrowed, next.noun.from, next.noun.to)) named = true;
  }
  // "Distribution grew 60% to 640 stores": what grew is what the next figure counts.
  const growsTo =
    next &&
    !counts &&
    !hasNoun &&
    next.anchor.from - anchor.to <= 6 &&
    lowerAt(tokens, next.anchor.from - 1) === "to" &&
    lowerAt(tokens, anchor.to - 1) === "%";
  if (growsTo) bag.add(reading, WEIGHT.borrowed, next.noun.from, next.noun.to);
  // "138 of our 156 restaurants".
  if (
    next &&
    counts &&
    !hasNoun &&
    lowerAt(tokens, anchor.to) === "of" &&
    next.anchor.from - anchor.to <= 2 &&
    next.countedAt !== null
  ) {
    named = bag.add(reading, WEIGHT.head, next.noun.from, next.noun.to) || named;
    counted = terms[next.countedAt];
  }
  const elided = !named;
  if (previous && elided) {
    // "8,600 heated units out of 14,800": the whole shares only the noun of its part.
    const isWhole =
      counts && hasWord(tokens, OF, anchor.from - 2, anchor.from) && anchor.from - previous.stretch.noun.to <= 3;
    const most = isWhole
      ? WEIGHT.tail
      : previous.sameKind || stretch.anchor.from - previous.stretch.anchor.to <= 3
        ? WEIGHT.borrowed
        : WEIGHT.clause;
    for (const word of previous.subject.words) bag.put(word.weight > most ? { ...word, weight: most } : word);
    counted = counts && noun.to === noun.from ? previous.subject.counted : null;
    const countedWord = previous.subject.words.find(({ term }) => term === previous.subject.counted);
    if (isWhole && countedWord) bag.put(countedWord);
    named = previous.subject.words.some(({ term, weight }) => !term.minor && weight >= WEIGHT.clause);
  } else if (previous && !hasBefore) {
    // "Membership is $12 for adults and $8 for children"; "11,200 carriers, of which 3,850 are active".
    bag.add(
      reading,
      previous.sameKind && !counted ? WEIGHT.clause : 0.4,
      previous.stretch.leadFrom,
      previous.stretch.anchor.from,
    );
    const shared = previous.subject.counted;
    if (shared && !counted)
      bag.put({
        term: shared,
        weight: counts ? WEIGHT.borrowed : 0.4,
        text: previous.subject.words.find(({ term }) => likeness(term, shared) === 1)?.text ?? "",
      });
  }
  bag.add(reading, named ? WEIGHT.tail : counts ? 0.45 : WEIGHT.clause, stretch.to, stretch.tailTo);
  if (next && !named) named = bag.add(reading, WEIGHT.clause, next.from, next.to);
  bag.add(reading, WEIGHT.sentence, Math.max(0, anchor.from - 30), anchor.to + 30);
  addSurroundings(bag, sentence, reader, named);
  const words = bag.words();
  return {
    words,
    counted,
    elided,
    phrase: (elided ? previous?.subject.phrase : null) ?? phraseOf(reading, stretch, before, words),
  };
}

/** A sentence with no subject of its own is not about something else. */
export function isSilent({ subject }: { subject: Subject }): boolean {
  return !subject.words.some(({ term, weight, outside }) => !outside && !term.minor && weight >= WEIGHT.leadIn);
}
