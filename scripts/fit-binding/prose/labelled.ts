import type { Claim, FigureClaim } from "@/lib/engine/extract/claim";
import { claimsOf } from "@/lib/engine/extract/claims";
import { indexSources, indexTruth, parseTruth } from "@/lib/engine";
import { choose } from "@/lib/engine/sources/bind/choose";
import { candidateOf } from "@/lib/engine/sources/bind/prose/likeliest";
import type { Shelf } from "@/lib/engine/sources/find/shelf";
import { Inquiry } from "@/lib/engine/sources/judge/inquiry";
import type { Weighing } from "@/lib/engine/sources/judge/weighing";
import type { LabelledSource, LabelledText } from "@/lib/engine/sources/testing/corpus";
import { readDocument, type Sentence } from "@/lib/engine/text/document";
import { overlaps, textOf, type Span } from "@/lib/engine/text/token";
import { readToday } from "@/lib/engine/values/reading-rules";
import type { Example } from "../example";
import { exampleOf, type Answer, type Choice } from "./example";

const MOST_SWAPS = 2;
/** A document this far on in the corpus is on another topic. */
const OTHER_DOCUMENT = 37;
const knowledge = indexTruth(parseTruth({})).on(readToday("2026-12-15"));

const agrees = (answer: Answer): boolean => !!answer?.agreement;
const doesNotAgree = (answer: Answer): boolean => !agrees(answer);
const passes = (answer: Answer): boolean => !!answer && choose([candidateOf(answer)])?.outcome === "supports";

/** The figures of a text that lie in a span, each with the statements that it may be about. */
function weighingsIn(text: string, span: Span | null, shelf: Shelf): Weighing[] {
  const document = readDocument(text);
  const claims = [...claimsOf(document, knowledge.rules, knowledge.names)];
  const bySentence = new Map<Sentence, Claim[]>(
    document.sentences.map((sentence) => [sentence, claims.filter((claim) => claim.sentence === sentence)]),
  );
  const inquiry = new Inquiry(shelf, { text, knowledge, audience: "external" }, knowledge.rules, true, bySentence);
  return claims
    .filter((claim): claim is FigureClaim => claim.kind === "figure" && !Number.isNaN(claim.figure.value))
    .filter((claim) => !span || overlaps(span, claim))
    .map((claim) => inquiry.weighingOf(claim));
}

/** The written numbers of other statements that could be mistaken for a figure: of its kind, and about its size. */
function lookAlikes({ figure }: FigureClaim, statements: readonly FigureClaim[]): string[] {
  const alike = statements.filter(
    ({ figure: { kind, unit, value, max, form } }) =>
      kind === figure.kind &&
      unit === figure.unit &&
      max === undefined &&
      form === "plain" &&
      Math.abs(Math.log10(value / figure.value)) < 1.3,
  );
  return [...new Set(alike.map(({ sentence, figure }) => textOf(sentence.tokens, figure.numeral)))];
}

/** Labelled texts hold few wrong figures, so faithful ones are spoiled in each way that a figure can be wrong. */
function spoiled(weighing: Weighing, text: string, shelf: Shelf, otherShelf: Shelf): Example[] {
  const { claim } = weighing.question;
  const { figure, sentence, start } = claim;
  const stated = weighing.pairings.filter(({ agreement }) => agreement === "exactly");
  if (!stated.length || figure.form !== "plain") return [];
  const [from, to] = [sentence.tokens[figure.numeral.from].start, sentence.tokens[figure.numeral.to - 1].end];
  const restated = (value: string, against: Shelf): Weighing[] =>
    weighingsIn(text.slice(0, from) + value + text.slice(to), { start: from, end: from + value.length }, against);
  const isMeant = (answer: Answer): boolean => stated.some(({ statement }) => statement === answer?.statement);
  const leftOut = ({ question, pairings }: Weighing): Choice => ({
    question,
    pairings: pairings.filter((pairing) => !isMeant(pairing)),
  });
  const swaps = (values: string[]): string[] =>
    [...values.slice(start % values.length), ...values.slice(0, start % values.length)].slice(0, MOST_SWAPS);
  const others = stated[0].reading.figures.filter((other) => other.figure.value !== stated[0].statement.figure.value);
  // A bound may hold of another value too.
  const isFalse = ({ pairings }: Weighing): boolean => !pairings.some((each) => isMeant(each) && agrees(each));
  const swapped = swaps(lookAlikes(claim, others))
    .flatMap((value) => restated(value, shelf))
    .filter(isFalse);
  const fresh = text.slice(from, to).replace(/\d/, (digit) => String(((Number(digit) + (start % 2 ? 0 : 7)) % 9) + 1));
  const invented = restated(fresh, shelf).filter(({ pairings }) => !pairings.some(agrees));
  const elsewhere = weighingsIn(text, claim, otherShelf).flatMap(({ passages }) =>
    passages.flatMap((passage) => (passage.kind === "prose" ? passage.figures : [])),
  );
  return [
    ...swapped.flatMap((each) => [
      ...exampleOf("another statement's value", each, (answer) => !answer || isMeant(answer)),
      ...exampleOf("a statement left out, with another's value", leftOut(each), doesNotAgree),
    ]),
    ...invented.flatMap((each) => [
      ...exampleOf("a value from nowhere", each, isMeant),
      ...exampleOf("a statement left out", leftOut(each), (answer) => !answer),
    ]),
    ...swaps(lookAlikes(claim, elsewhere))
      .slice(0, 1)
      .flatMap((value) => restated(value, otherShelf))
      .flatMap((each) => exampleOf("another document's claim", each, (answer) => !answer)),
  ];
}

function labelled({ text, wrong, either, edit }: LabelledText, shelf: Shelf, otherShelf: Shelf): Example[] {
  return weighingsIn(text, edit, shelf).flatMap((weighing) => {
    const { claim } = weighing.question;
    const isIn = (spans: readonly Span[]): boolean => spans.some((span) => overlaps(span, claim));
    if (isIn(either)) return [];
    if (isIn(wrong)) return exampleOf("a wrong figure", weighing, (answer) => !passes(answer));
    if (!weighing.pairings.some(agrees)) return exampleOf("the writer's own arithmetic", weighing, (answer) => !answer);
    if (edit) return exampleOf("a faithful figure, reworded", weighing, passes);
    return [...exampleOf("a faithful figure", weighing, passes), ...spoiled(weighing, text, shelf, otherShelf)];
  });
}

export function proseExamples(corpus: readonly LabelledSource[]): Example[] {
  const shelves = corpus.map(({ id, text }) => indexSources([{ name: id, text }]).open);
  const otherThan = (at: number): Shelf => shelves[(at + OTHER_DOCUMENT) % shelves.length];
  return corpus.flatMap(({ cases }, at) => cases.flatMap((each) => labelled(each, shelves[at], otherThan(at))));
}
