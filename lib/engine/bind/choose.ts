import type { FigureClaim } from "../extract/claim";
import { repeatsValue, type Binding } from "./binding";
import type { Candidate } from "./candidate";
import { isPlainlyMeant } from "./eligible";
import { FACT_SIGNALS, NO_FACT_SIGNALS, type SignalName } from "./signals";
import type { Signal } from "./signals/signal";
import { WEIGHTS } from "./weights";

function scorer<Of>(signals: Record<string, Signal<Of>>): (of: Of) => number {
  const weighed = Object.entries(signals).map(([name, { measure }]) => ({
    measure,
    weight: WEIGHTS[name as SignalName],
  }));
  return (of) => weighed.reduce((sum, { measure, weight }) => sum + weight * Number(measure(of)), 0);
}

const scoreOfFact = scorer(FACT_SIGNALS);
const scoreOfNoFact = scorer(NO_FACT_SIGNALS);

/** A fact that the words only hint at may deny a figure its pass, but is too unsure to correct it. */
export function ifSure(binding: Binding | null): Binding | null {
  return binding && (repeatsValue(binding) || (binding.fit.firm && !binding.loose)) ? binding : null;
}

function namedInFull({ citation, excused }: FigureClaim, candidates: readonly Candidate[]): Candidate | null {
  const named = candidates.filter((candidate) => isPlainlyMeant(candidate) && !candidate.agreement);
  return named.length === 1 && !citation && !excused ? named[0] : null;
}

/** The fact that the signals favour, or null when the claim is likelier to be about nothing on file. */
export function choose(claim: FigureClaim, candidates: readonly Candidate[]): Binding | null {
  let best: Candidate | null = null;
  let highest = scoreOfNoFact(claim);
  for (const candidate of candidates) {
    const score = scoreOfFact(candidate);
    // A tie goes by the key, so that the order of the file changes nothing.
    if (score > highest || (score === highest && best && candidate.metric.id < best.metric.id))
      [best, highest] = [candidate, score];
  }
  // However far off the figure is, a fact that is named in full is the one to correct it from.
  return ifSure(best) ?? namedInFull(claim, candidates);
}
