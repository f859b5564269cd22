import type { Sentence } from "../../text/document";
import { lowerAt } from "../../text/token";
import { isPastVerb } from "../../words/stem";
import type { SentenceReader } from "../reading";
import type { Gathering } from "./own-words";
import { WEIGHT } from "./word-bag";

/** A line that holds little but its figure has few tokens, and only short words. */
const BARE_LINE = { mostTokens: 5, longestWord: 7 };

function isBareLine({ tokens, paragraph }: Sentence): boolean {
  if (tokens.length > BARE_LINE.mostTokens || paragraph.sentences.length !== 1) return false;
  return !tokens.some(({ kind, lower }) => kind === "word" && lower.length > BARE_LINE.longestWord);
}

const isQuestion = (sentence: Sentence | null): boolean => sentence?.tokens.at(-1)?.lower === "?";

/** A figure on a line of its own may have its caption below it. */
function captionBelow(sentence: Sentence, reader: SentenceReader): Sentence | null {
  const { previous, next } = sentence;
  if (!next || !isBareLine(sentence) || isQuestion(previous) || isQuestion(next)) return null;
  return reader.read(next).figures.length ? null : next;
}

/** "Software is the part to watch. It earned $1M." */
function refersBack({ tokens, previous }: Sentence, reader: SentenceReader): boolean {
  return (
    tokens[0].lower === "it" &&
    isPastVerb(lowerAt(tokens, 1)) &&
    previous !== null &&
    !reader.read(previous).figures.length
  );
}

/** An item or a row does not carry on from the one before it. */
function opensEntry(sentence: Sentence): boolean {
  const { kind, sentences } = sentence.paragraph;
  return (kind === "item" || kind === "row") && sentences[0] === sentence;
}

function addSentence(subject: Gathering, place: Sentence | null, weight: number, reader: SentenceReader): void {
  if (place && subject.bag.add(reader.read(place), subject.named ? weight : WEIGHT.clause)) subject.named = true;
}

/** Adds the words of other sentences. They weigh more while nothing nearer has named the subject. */
export function addSurroundings(subject: Gathering, sentence: Sentence, reader: SentenceReader): void {
  subject.bag.outside = true;
  const caption = subject.named ? null : captionBelow(sentence, reader);
  if (caption) subject.bag.add(reader.read(caption), WEIGHT.clause);
  addSentence(subject, sentence.lead, WEIGHT.background, reader);
  if (!opensEntry(sentence))
    addSentence(subject, sentence.previous, refersBack(sentence, reader) ? WEIGHT.leadIn : WEIGHT.neighbour, reader);
  addSentence(subject, sentence.heading, WEIGHT.heading, reader);
}
