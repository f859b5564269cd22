import type { DateClaim, FigureClaim, NameClaim, QuoteClaim } from "../../extract/claim";
import { claimsOf } from "../../extract/claims";
import { NameIndex } from "../../facts/name-index";
import { readDocument, type Document, type Paragraph } from "../../text/document";
import type { Span } from "../../text/token";
import type { ReadingRules } from "../../values/amount";
import { countLines, speakerOf } from "../cut/cut-prose";
import type { Prose, SourceText } from "../cut/passage";
import { evidenceAt, type Place } from "./place";

/** A passage of prose, read by the same extractor as a draft. */
export interface ProseReading {
  kind: "prose";
  source: SourceText;
  document: Document;
  figures: FigureClaim[];
  dates: DateClaim[];
  names: NameClaim[];
  quotes: QuoteClaim[];
  /** In a transcript, who speaks each paragraph. */
  speakers: Map<Paragraph, string>;
  placeOf(span: Span): Place;
}

function speakersOf({ text, paragraphs }: Document, opening: string | null): Map<Paragraph, string> {
  const speakers = new Map<Paragraph, string>();
  let speaker = opening;
  for (const paragraph of paragraphs) {
    const [{ start }] = paragraph.tokens;
    speaker = speakerOf(text.slice(start, paragraph.tokens.at(-1)!.end)) ?? speaker;
    if (speaker) speakers.set(paragraph, speaker);
  }
  return speakers;
}

export function readProse(passage: Prose, source: SourceText, rules: ReadingRules): ProseReading {
  // A passage from the middle of a section gets its heading back, for the subject and period that it may supply.
  const heading = passage.heading && !/^\s*#/.test(passage.text) ? `# ${passage.heading}\n\n` : "";
  // What a draft would hide as code is still a source's words.
  const document = readDocument(heading + passage.text.replace(/```|~~~/g, "   "));
  const claims = [...claimsOf(document, rules, new NameIndex([], rules))].filter(
    ({ start }) => start >= heading.length,
  );
  return {
    kind: "prose",
    source,
    document,
    figures: claims.filter((claim) => claim.kind === "figure"),
    dates: claims.filter((claim) => claim.kind === "date"),
    names: claims.filter((claim) => claim.kind === "name"),
    quotes: claims.filter((claim) => claim.kind === "quote"),
    speakers: speakersOf(document, passage.speaker),
    placeOf:
      ({ start, end }) =>
      () =>
        evidenceAt(
          source,
          passage.line + countLines(passage.text, start - heading.length),
          document.text.slice(start, end),
        ),
  };
}
