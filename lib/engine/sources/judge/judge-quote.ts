import { fail, pass, type Judgement } from "../../assess/judgement";
import { isExcerpt } from "../../bind/bind-quote";
import type { QuoteClaim } from "../../extract/claim";
import { nameWords } from "../../facts/name-index";
import { spokenWords } from "../../facts/quote-index";
import type { Sentence } from "../../text/document";
import type { Span } from "../../text/token";
import { tokenize } from "../../text/tokenize";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { SPEECH_VERBS } from "../../vocabulary/names";
import { stemOf } from "../../words/stem";
import { keysOfWord } from "../find/keys";
import type { PassageReading } from "../find/shelf";
import type { Place } from "../read/place";
import type { ProseReading } from "../read/read-prose";
import type { Inquiry } from "./inquiry";

/** A few sentences in a row from one speaker. */
interface Utterance {
  words: string[];
  /** Whom the source credits, if it says. */
  speaker: string | null;
  /** The words around it, where a speaker may be named in other ways. */
  context: () => string[];
  place: Place;
}

/** A quote that takes this share of its telling words from one utterance is a rewording of it. */
const REWORDED_SHARE = 0.6;
const SENTENCE_WEIGHT = 0.2;
const MOST_SENTENCES = 12;
const LABELS =
  /^(?:notes?|summary|subject|quote|feedback|update|action|decision|re|example|comment|review|testimonial|speaker \d+|[qa])$/i;

/** The words between the quotation marks of a sentence, so that a quote split around "she said" is whole again. */
function withoutTags(sentences: readonly Sentence[], { quotes }: ProseReading): string[] {
  const tokens = sentences.flatMap((sentence) => sentence.tokens);
  return spokenWords(tokens.filter(({ start }) => quotes.some((quote) => quote.start <= start && start < quote.end)));
}

/** The name stands beside the verb of speaking or after a dash, and is not the one who was told. */
function hasSureSpeaker({ speaker, sentence }: QuoteClaim): boolean {
  if (!speaker) return false;
  const tokens = sentence.paragraph.tokens.filter(({ start }) => Math.abs(start - speaker.start) < 200);
  const before = tokens.findLast(({ end }) => end <= speaker.start)?.lower ?? "";
  const after = tokens.find(({ start }) => start >= speaker.end)?.lower ?? ",";
  return (
    !/^(told|tells|to)$/.test(before) &&
    (SPEECH_VERBS.has(before) || SPEECH_VERBS.has(after) || /^[,:]$/.test(after) || /^[—–-]$/.test(before))
  );
}

function* utterancesIn(passage: PassageReading, length: number): Generator<Utterance> {
  if (passage.kind === "row") {
    const context = (): string[] => passage.labels.flatMap(({ content }) => content.words);
    for (const { content, place } of passage.labels)
      yield { words: spokenWords(content.tokens), speaker: null, context, place };
    return;
  }
  const { sentences } = passage.document;
  const spoken = sentences.map(({ tokens }) => spokenWords(tokens));
  const context = (): string[] => sentences.flatMap(({ tokens }) => tokens.map(({ lower }) => lower));
  for (const [from, first] of sentences.entries()) {
    const turn = passage.speakers.get(first.paragraph);
    let words: string[] = [];
    for (
      let to = from;
      to < Math.min(from + MOST_SENTENCES, sentences.length) && passage.speakers.get(sentences[to].paragraph) === turn;
      to++
    ) {
      words = [...words, ...spoken[to]];
      const span: Span = { start: first.start, end: sentences[to].end };
      const quoted = passage.quotes.filter(({ start, end }) => start < span.end && span.start < end);
      const speaker = quoted.find(hasSureSpeaker)?.speaker?.text ?? (turn && !LABELS.test(turn) ? turn : null);
      const utterance = { words, speaker, context, place: passage.placeOf(span) };
      // Words in quotation marks are those of whoever is named with them, in whoever's turn they stand.
      for (const quote of to === from ? quoted.filter((each) => each.speaker && each.start >= span.start) : [])
        yield { ...utterance, words: quote.runs.flat(), speaker: quote.speaker!.text };
      yield utterance;
      if (quoted.length > 1) yield { ...utterance, words: withoutTags(sentences.slice(from, to + 1), passage) };
      if (words.length - spoken[from].length > length) break;
    }
  }
}

/** A first or last name alone is the same speaker; so is "she", or "one customer". */
function isSaidBy({ speaker }: QuoteClaim, utterance: Utterance): boolean {
  if (!speaker) return true;
  const ours = nameWords(tokenize(speaker.text));
  if (!utterance.speaker) return ours.some((word) => utterance.context().includes(word));
  const theirs = nameWords(tokenize(utterance.speaker));
  const [shorter, longer] = ours.length < theirs.length ? [ours, theirs] : [theirs, ours];
  return shorter.every((word) => longer.includes(word));
}

function shareOf(words: readonly string[], original: readonly string[]): number {
  const telling = new Set(words.filter((word) => !FUNCTION_WORDS.has(word)).map(stemOf));
  const shared = new Set(original.map(stemOf).filter((word) => telling.has(word))).size;
  return shared < 2 ? 0 : shared / telling.size;
}

/** Null when the sources say nothing like it. */
export function judgeQuote(claim: QuoteClaim, { shelf, rules }: Inquiry): Judgement | null {
  const words = claim.runs.flat();
  // A quote may be all small words, which are not filed, so the rest of its sentence is searched for too.
  const around = claim.sentence.tokens.flatMap(({ kind, text }) => (kind === "word" ? keysOfWord(text) : []));
  const query = new Map([
    ...around.map((key) => [key, SENTENCE_WEIGHT] as const),
    ...words.flatMap(keysOfWord).map((key) => [key, 1] as const),
  ]);
  const passages = shelf.search(query, rules);
  const reach = claim.runs.length > 1 ? Infinity : words.length;
  const utterances = passages
    .flatMap((passage) => [...utterancesIn(passage, reach)])
    .sort((a, b) => a.words.length - b.words.length);
  const excerpted = utterances.filter((utterance) => isExcerpt(claim.runs, utterance.words));
  const same = excerpted.find(
    (utterance) => isSaidBy(claim, utterance) && (utterance.speaker || !excerpted[0].speaker),
  );
  if (same) {
    const evidence = same.place();
    return pass("source", `These words are in ${evidence.source}${same.speaker ? `, from ${same.speaker}` : ""}.`, {
      evidence,
    });
  }
  if (excerpted.length) {
    const [{ speaker, place }] = excerpted;
    const [evidence, credited] = [place(), claim.speaker!.text];
    return speaker
      ? fail(
          "contradicts",
          `In ${evidence.source} these are the words of ${speaker}, not of ${credited}.`,
          `Credit the quote to ${speaker}.`,
          { evidence },
        )
      : fail(
          "unverified",
          `${evidence.source} has these words, but does not credit them to ${credited}.`,
          "Check who said this.",
          { evidence },
        );
  }
  const shares = utterances.map((utterance) => shareOf(words, utterance.words) - utterance.words.length / 500);
  const most = shares.reduce((a, b) => Math.max(a, b), 0);
  if (most < REWORDED_SHARE - 0.1) return null;
  const original = utterances[shares.indexOf(most)];
  const evidence = original.place();
  return fail(
    "contradicts",
    `This rewords what ${original.speaker ?? evidence.source} said.`,
    `Use the words in ${evidence.source}, or drop the quotation marks.`,
    { evidence },
  );
}
