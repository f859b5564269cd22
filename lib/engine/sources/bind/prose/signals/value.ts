import { distinctness } from "../../../../bind/signals/value";
import type { FigureClaim } from "../../../../extract/claim";
import { agreementOf, areComparable } from "../../agreement";
import { clauseOf } from "../clause";
import { powersApart, type Pairing } from "../pairing";
import { opposes, supports } from "./signal";

/** How many figures on each side of one are looked at. */
const NEIGHBOURS = 3;

const distance = (pairing: Pairing): number => (pairing.agreement ? 0 : powersApart(pairing));

function areEqual({ question }: Pairing, ours: FigureClaim | undefined, theirs: FigureClaim | undefined): boolean {
  if (!ours || !theirs || !areComparable(ours.figure, theirs.figure)) return false;
  if (!ours.figure.unit !== !theirs.figure.unit) return false;
  return agreementOf(ours.figure, theirs.figure, question.settings) === "exactly";
}

function beside(claim: FigureClaim, figures: readonly FigureClaim[], step: number): FigureClaim | undefined {
  return figures[figures.findIndex(({ start }) => start === claim.start) + step];
}

function around(claim: FigureClaim, figures: readonly FigureClaim[]): FigureClaim[] {
  const at = figures.findIndex(({ start }) => start === claim.start);
  return [...figures.slice(Math.max(0, at - NEIGHBOURS), at), ...figures.slice(at + 1, at + 1 + NEIGHBOURS)];
}

/** The source's figures near the statement that the draft's sentence gives too. */
function sharedFigures(pairing: Pairing): FigureClaim[] {
  const { claim, statement, question, reading } = pairing;
  const ours = around(claim, question.neighbours);
  return around(statement, reading.figures).filter((theirs) => ours.some((each) => areEqual(pairing, each, theirs)));
}

/** Another figure of the draft's clause is in the statement's clause too: "11 sites for $146M". */
function sharesFigureInClause(pairing: Pairing): boolean {
  const { claim, statement, question, reading } = pairing;
  const fellowsOf = (one: FigureClaim, figures: readonly FigureClaim[]): FigureClaim[] => {
    const { from, to } = clauseOf(one, figures);
    return around(one, figures).filter(
      ({ sentence, figure }) => sentence === one.sentence && from <= figure.from && figure.to <= to,
    );
  };
  const theirs = fellowsOf(statement, reading.figures);
  return fellowsOf(claim, question.neighbours).some((ours) => theirs.some((other) => areEqual(pairing, ours, other)));
}

const hasSameNeighbour =
  (step: number) =>
  (each: Pairing): boolean =>
    areEqual(
      each,
      beside(each.claim, each.question.neighbours, step),
      beside(each.statement, each.reading.figures, step),
    );

/** In "16 rebounds, five of them late", the source's 16 is the first figure's, and says nothing of the second. */
function isTaken(each: Pairing): boolean {
  return around(each.claim, each.question.neighbours).some((other) => areEqual(each, other, each.statement));
}

/** How the two values compare, and those beside them. */
export const VALUE_SIGNALS = {
  equal: supports(({ agreement }) => agreement === "exactly"),
  equalAndDistinct: supports(({ agreement, claim }) => (agreement === "exactly" ? distinctness(claim) : 0)),
  equalAmongOthers: supports(({ agreement, question }) => agreement === "exactly" && question.neighbours.length > 1),
  rounded: supports(({ agreement }) => agreement === "rounded"),
  trueBound: supports(({ agreement }) => agreement === "loosely"),
  farBound: opposes((each) => (each.agreement === "loosely" ? Math.sqrt(Math.min(powersApart(each), 2)) : 0)),
  samePrecision: supports(({ claim, statement }) => claim.figure.step === statement.figure.step),
  off: opposes((each) => Math.min(distance(each), 0.5)),
  farOff: opposes((each) => Math.min(distance(each), 2)),
  sameFigureBefore: supports(hasSameNeighbour(-1)),
  sameFigureAfter: supports(hasSameNeighbour(1)),
  sameFigureInSentence: supports((each) =>
    sharedFigures(each).some(({ sentence }) => sentence === each.statement.sentence),
  ),
  sameFigureNearby: supports((each) => sharedFigures(each).length > 0),
  sameFigureInClause: supports(sharesFigureInClause),
  taken: opposes((each) => !each.agreement && isTaken(each)),
  repeated: opposes((each) => !!each.agreement && each.statement.figure.max === undefined && isTaken(each)),
};
