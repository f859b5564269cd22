import type { NameIndex } from "../facts/name-index";
import type { Document, Sentence } from "../text/document";
import { spanOf } from "../text/token";
import type { ReadingRules } from "../values/amount";
import { citationOf } from "./citation";
import type { Claim } from "./claim";
import { dateClaims } from "./date-claims";
import { figureClaims } from "./figure-claims";
import { nameClaims } from "./names/name-claims";
import { quoteClaims } from "./quotes/quote-claims";
import { SentenceReader, type Reading } from "./reading";

/** Few enough that what is worked out on the way to a batch's claims is freed young. */
const BATCH_TOKENS = 2400;

/** A link, a hashtag or an identifier holds no claim, but can still give an internal name away. */
function hiddenNames(sentence: Sentence, names: NameIndex): Claim[] {
  const claims: Claim[] = [];
  for (const { kind, start, end, text } of sentence.tokens) {
    const isIdentifier = kind === "word" && sentence.paragraph.kind === "code";
    const name = kind === "url" || kind === "opaque" || isIdentifier ? names.hiddenIn(text) : null;
    if (name)
      claims.push({
        kind: "name",
        sentence,
        start,
        end,
        isPerson: false,
        known: [name],
        meant: null,
        relation: null,
        title: null,
      });
  }
  return claims;
}

function placeholders(sentence: Sentence): Claim[] {
  return sentence.tokens
    .filter(({ kind }) => kind === "placeholder")
    .map(({ start, end }) => ({ kind: "placeholder", sentence, start, end }));
}

/** A banned word inside an approved name is not a use of it. */
function bannedTerms({ sentence, tokens, names: approved }: Reading, names: NameIndex): Claim[] {
  return names
    .bannedIn(tokens)
    .filter(
      (term) => !approved.some(({ from, to }) => from <= term.from && term.to <= to && to - from > term.to - term.from),
    )
    .map((term) => ({ kind: "term", sentence, ...spanOf(tokens, term), banned: term.meaning }));
}

/** A paragraph's quotes come with its first sentence. */
function quotesOpening(sentence: Sentence, reader: SentenceReader, names: NameIndex): Claim[] {
  const { paragraph } = sentence;
  if (paragraph.sentences[0] !== sentence) return [];
  return quoteClaims(paragraph, reader, names)
    .filter(({ attributed }) => attributed)
    .map(({ claim }) => claim);
}

/**
 * Each kind of claim is found in the whole batch before the next. The engine's code is larger than a processor's cache,
 * so taking each sentence through all of it is a third slower.
 */
function batchClaims(batch: Sentence[], document: Document, reader: SentenceReader, names: NameIndex): Claim[] {
  const readings = reader.moveTo(batch);
  const citations = readings.map((reading) =>
    reading.figures.length || reading.times.length ? citationOf(reading, document, names) : null,
  );
  const byKind: Claim[][][] = [
    batch.map((sentence) => quotesOpening(sentence, reader, names)),
    batch.map(placeholders),
    readings.map((reading) => bannedTerms(reading, names)),
    readings.map((reading, i) => figureClaims(reading, citations[i], reader)),
    readings.map((reading, i) => dateClaims(reading, citations[i] !== null, reader)),
    readings.map((reading) => nameClaims(reading, reader, names)),
    batch.map((sentence) => hiddenNames(sentence, names)),
  ];
  const claims: Claim[] = [];
  for (let i = 0; i < batch.length; i++) for (const found of byKind) for (const claim of found[i]) claims.push(claim);
  return claims;
}

/** The claims of a document, a paragraph at a time: its quotes, then for each sentence its figures before its dates. */
export function* claimsOf(document: Document, rules: ReadingRules, names: NameIndex): Generator<Claim> {
  const reader = new SentenceReader(rules, names);
  const { sentences } = document;
  for (let from = 0, to = 0; from < sentences.length; from = to) {
    for (let tokens = 0; to < sentences.length && tokens < BATCH_TOKENS; to++) tokens += sentences[to].tokens.length;
    yield* batchClaims(sentences.slice(from, to), document, reader, names);
  }
}
