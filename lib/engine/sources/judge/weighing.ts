import type { FigureClaim } from "../../extract/claim";
import type { Candidate, Question } from "../bind/candidate";
import { cellCandidates } from "../bind/cell-candidates";
import { contextOf } from "../bind/context";
import { FIRM_FIT, likeliestStatement } from "../bind/prose/likeliest";
import { pairingsIn, type Pairing } from "../bind/prose/pairing";
import { RowMatcher } from "../bind/row-fit";
import { withoutOtherTables } from "../bind/siblings";
import { documentsOnTopic } from "../bind/topic";
import type { PassageReading } from "../find/shelf";
import type { RowReading } from "../read/read-row";
import type { Inquiry } from "./inquiry";
import { questionOf } from "./question";

/** A draft's figure, with every figure of the sources that it may be about. */
export interface Weighing {
  question: Question;
  matcher: RowMatcher;
  /** Those of the documents on its topic. */
  passages: PassageReading[];
  rows: RowReading[];
  pairings: Pairing[];
  /** The cells, and the likeliest of the pairings. */
  candidates: Candidate[];
}

/** A figure looks this many places to each side for others that account for a rival. */
const NEIGHBOURS_ASKED = 4;
/** Scores that differ by less than this are as good as each other. */
const AS_GOOD = 0.1;

export function weigh(claim: FigureClaim, inquiry: Inquiry): Weighing {
  const question = questionOf(claim, inquiry);
  const found = withoutOtherTables(question, inquiry.passagesFor(claim, question.owners));
  const matcher = new RowMatcher(
    question,
    found.filter((passage) => passage.kind === "row"),
  );
  const onTopic = documentsOnTopic(contextOf(claim, question.neighbours).words, question.owners, found);
  const cells = found
    .filter((passage) => passage.kind === "row")
    .flatMap((row) =>
      cellCandidates(question, row, matcher).filter(({ firm }) => firm || onTopic.has(row.source.name)),
    );
  const pairings = found
    .flatMap((passage) => (passage.kind === "prose" ? pairingsIn(passage, question, inquiry.sourceOwners) : []))
    .filter(({ fit, reading }) => fit >= FIRM_FIT || onTopic.has(reading.source.name));
  const likeliest = likeliestStatement(question, pairings);
  const candidates = likeliest ? [likeliest, ...cells] : cells;
  const passages = found.filter(({ source }) => onTopic.has(source.name));
  const rows = passages.filter((passage) => passage.kind === "row");
  return { question, matcher, passages, rows, pairings, candidates };
}

/** In "16 rebounds, five of them late", the source's 16 is the first figure's, and so no rival to the second. */
export function unclaimed({ question, candidates }: Weighing, inquiry: Inquiry): Candidate[] {
  if (!candidates.some(({ cell }) => cell)) return candidates;
  const { claim, neighbours } = question;
  const at = neighbours.findIndex(({ start }) => start === claim.start);
  const claimed = neighbours
    .slice(Math.max(0, at - NEIGHBOURS_ASKED), at + NEIGHBOURS_ASKED + 1)
    .filter(({ start, figure }) => start !== claim.start && !Number.isNaN(figure.value))
    .flatMap((other) => inquiry.weighingOf(other).candidates)
    .filter(({ agreement, supports }) => agreement && agreement !== "loosely" && supports);
  return candidates.filter(
    (each) => each.agreement || !claimed.some(({ at, score }) => at === each.at && score >= each.score - AS_GOOD),
  );
}
