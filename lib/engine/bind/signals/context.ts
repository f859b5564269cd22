import { isSilent } from "../../extract/subject";
import type { Term } from "../../words/terms";
import type { Candidate } from "../candidate";
import { highest, opposes, supports } from "./signal";

const isName = ({ minor, synonyms, topics }: Term): boolean => !minor && !synonyms.length && !topics.length;
const heldToTarget = ({ metric, expected }: Candidate): boolean =>
  expected !== null && metric.targets.includes(expected.points[0]);

/** A sentence does not give one fact two values for one time, whatever words its figures share. */
function wasJustStated({ carried, claim: { followsFigure, role, stance, timing } }: Candidate): boolean {
  return carried && followsFigure && role === "level" && stance === "actual" && timing.loose && !timing.past;
}

/** What the draft has been speaking of, and whether it speaks of a goal. */
export const CONTEXT_SIGNALS = {
  restSaidEarlier: supports(({ fit, recency }) => highest(fit.unsaidTerms, recency)),
  namedLately: supports(({ metric, recency }) => highest(metric.terms, (term) => (isName(term) ? recency(term) : 0))),
  carriedIntoSilence: supports(({ carried, claim }) => carried && (claim.subject.elided || isSilent(claim))),
  carriedIntoArithmetic: supports(({ carried, expected }) => carried && !!expected?.formula),
  goalOnFile: supports(heldToTarget),

  justStated: opposes(wasJustStated),
  standsForGoal: opposes(({ metric }) => metric.isGoal),
  goalUnspoken: opposes(({ metric, claim }) => metric.isGoal && claim.stance !== "goal" && !claim.namesGoal),
  noSuchGoal: opposes((each) => each.claim.stance === "goal" && !heldToTarget(each)),
  internal: opposes(({ metric }) => metric.fact.internal),
};
