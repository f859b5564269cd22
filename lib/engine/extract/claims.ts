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
import { SentenceReader } from "./reading";

/** A link or a hashtag holds no claim, but can still give an internal name away. */
function hiddenNames(sentence: Sentence, names: NameIndex): Claim[] {
  return sentence.tokens
    .filter(({ kind }) => kind === "url" || kind === "opaque")
    .flatMap(({ start, end, text }): Claim[] => {
      const name = names.hiddenIn(text);
      return name
        ? [
            {
              kind: "name",
              sentence,
              start,
              end,
              isPerson: false,
              known: [name],
              meant: null,
              relation: null,
              title: null,
            },
          ]
        : [];
    });
}

function sentenceClaims(sentence: Sentence, document: Document, reader: SentenceReader, names: NameIndex): Claim[] {
  const reading = reader.read(sentence);
  const { tokens } = sentence;
  const citation = reading.figures.length || reading.times.length ? citationOf(reading, document, names) : null;
  // A banned word inside an approved name is not a use of it.
  const banned = names
    .bannedIn(tokens)
    .filter(
      (term) =>
        !reading.names.some(({ from, to }) => from <= term.from && term.to <= to && to - from > term.to - term.from),
    );
  return [
    ...tokens
      .filter(({ kind }) => kind === "placeholder")
      .map(({ start, end }): Claim => ({ kind: "placeholder", sentence, start, end })),
    ...banned.map((term): Claim => ({ kind: "term", sentence, ...spanOf(tokens, term), banned: term.meaning })),
    ...figureClaims(reading, citation, reader),
    ...dateClaims(reading, citation !== null, reader),
    ...nameClaims(reading, reader, names),
    ...hiddenNames(sentence, names),
  ];
}

/** The claims of a document, a paragraph at a time: its quotes, then for each sentence its figures before its dates. */
export function* claimsOf(document: Document, rules: ReadingRules, names: NameIndex): Generator<Claim> {
  const reader = new SentenceReader(rules, names);
  for (const paragraph of document.paragraphs) {
    for (const { claim, attributed } of quoteClaims(paragraph, reader, names)) if (attributed) yield claim;
    for (const sentence of paragraph.sentences) yield* sentenceClaims(sentence, document, reader, names);
  }
}
