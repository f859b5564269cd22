import { WEIGHT } from "../extract/subject";
import { MEASURE_NOUNS, NAMED_SUMS } from "../vocabulary/measures";
import { AKIN, SYNONYM } from "../words/likeness";
import { termTest } from "../words/terms";
import type { Candidate } from "./candidate";

// Weights only make a wrong fact unlikely. These rules make it impossible, however well its value agrees.

/** Distances are powers of ten. */
const FIVEFOLD = 0.7;
const TENFOLD = 1;
const CLEAR_LEAD = 0.7;

const isMeasure = termTest([...MEASURE_NOUNS, ...NAMED_SUMS]);

function isNamedInFull({ fit, expected, point }: Candidate): boolean {
  return fit.firm && fit.coverage > 0.95 && expected !== null && !point!.listed;
}

/** It is named in full, by the very word at the head of the claim, and is about the figure's size. */
function isNamedOutright(candidate: Candidate): boolean {
  return isNamedInFull(candidate) && candidate.shared.hasHead && candidate.distance < FIVEFOLD;
}

/** The claim says this fact's name and nothing else. */
export function isPlainlyMeant({
  fit,
  shared,
  loose,
  point,
  expected,
  metric,
  claim: { subject, figure },
}: Candidate): boolean {
  const isNamed =
    fit.firm &&
    fit.coverage >= 0.88 &&
    !fit.strange &&
    shared.nearest >= SYNONYM &&
    !subject.elided &&
    !subject.counted?.general;
  return isNamed && !loose && expected !== null && !point!.listed && !metric.isGoal && figure.max === undefined;
}

/** With both on file, "revenue" is not annual recurring revenue, and "orders on Black Friday" are not all orders. */
function isOutworded({ fit, betterFits, claim }: Candidate): boolean {
  const leadsClearly = (rival: Candidate): boolean =>
    isNamedInFull(rival) && rival.fit.score > fit.score + CLEAR_LEAD && rival.distance < TENFOLD;
  return (
    (fit.coverage < 0.7 && betterFits.some(isNamedOutright)) || (!claim.subject.elided && betterFits.some(leadsClearly))
  );
}

/** The claim names a measure or counts a thing, and the fact has no word that is even on the topic. */
function isOffTopic({ shared, point, metric, claim: { subject, stance } }: Candidate): boolean {
  if (shared.nearest > 0 || subject.elided) return false;
  const { counted, words } = subject;
  // Small counts agree with the length of some list all the time.
  if (point?.listed) return counted !== null;
  if (counted) return !counted.general && !metric.noun?.general;
  return stance === "actual" && words.some(({ term, weight }) => weight === WEIGHT.head && isMeasure(term));
}

/** "Funded by our $17M Series A" is not about total funding. */
function hasHeadWord({ claim, fit }: Candidate): boolean {
  return claim.subject.words.some(
    ({ weight, term }, i) => weight === WEIGHT.head && !term.minor && fit.likenesses[i] >= AKIN,
  );
}

export function eligible(candidates: readonly Candidate[]): Candidate[] {
  const needsHead = candidates.some(isNamedOutright);
  const needsNaming = candidates.some(isPlainlyMeant);
  return candidates.filter(
    (each) =>
      (each.fit.firm || !needsNaming) && (!needsHead || hasHeadWord(each)) && !isOutworded(each) && !isOffTopic(each),
  );
}
