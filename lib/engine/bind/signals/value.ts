import type { FigureClaim } from "../../extract/claim";
import { significantDigits } from "../../values/digits";
import { repeatsValue } from "../binding";
import type { Candidate } from "../candidate";
import { opposes, supports } from "./signal";

/** Distances are powers of ten. */
const TENTH = 0.045;
const TWENTYFOLD = 1.3;

const differs = (candidate: Candidate): boolean => !repeatsValue(candidate);

/** 0 for a value that many facts could have ("3"), up to 2 for one that few could ("18,450"). */
export function distinctness({ figure: { kind, value, max } }: FigureClaim): number {
  const isNarrowed = kind === "money" || max !== undefined || Math.abs(value) >= 1000;
  return Math.min(2, significantDigits(value) - 1 + (isNarrowed ? 0.5 : 0));
}

function isNear(candidate: Candidate): boolean {
  const { agreement, distance } = candidate;
  return agreement ? agreement !== "equal" && distance <= TENTH : repeatsValue(candidate);
}

/** How the figure compares with the fact's values. It can settle what the words leave open. */
export const VALUE_SIGNALS = {
  equal: supports(({ agreement }) => agreement === "equal"),
  equalAndDistinct: supports(({ agreement, claim }) => (agreement === "equal" ? distinctness(claim) : 0)),
  equalRange: supports(({ agreement, claim }) => agreement === "equal" && claim.figure.max !== undefined),
  equalWithNoSubject: supports(({ agreement, claim }) => agreement === "equal" && claim.subject.elided),
  nearAndDistinct: supports((each) => (isNear(each) ? distinctness(each.claim) : 0)),
  trueBound: supports(({ agreement }) => agreement === "hedged"),
  closeBound: supports(({ agreement, distance }) => agreement === "hedged" && distance <= TENTH),
  farBound: supports(({ agreement }) => agreement === "far"),
  forbiddenValue: supports(({ forbidden, agreement }) => forbidden !== null && agreement !== "equal"),
  rightArithmetic: supports(
    ({ agreement, expected }) => (agreement === "equal" || agreement === "tolerance") && !!expected?.formula,
  ),

  // A price of $29 is no slip for a revenue of millions, nor 142 clients for a list of three.
  farOff: opposes((each) => (differs(each) ? Math.min(each.distance, 2) : 0)),
  wildlyOff: opposes((each) => differs(each) && each.distance > TWENTYFOLD),
  farOffAList: opposes((each) => (differs(each) && each.point?.listed ? Math.min(1, 2 * each.distance) : 0)),
  hasNoValueYet: opposes(({ metric }) => !metric.points.length && !metric.targets.length && !metric.antiFacts.length),
  differsInKind: opposes((each) => differs(each) && each.loose),
  differsFromAGoal: opposes(
    (each) => differs(each) && each.claim.stance === "actual" && !each.point && each.metric.targets.length > 0,
  ),
  differsAndBarelyNamed: opposes((each) => differs(each) && !each.fit.firm),
};
