import type { FigureClaim } from "../extract/claim";
import { WEIGHT } from "../extract/subject";
import type { Metric, Point } from "../facts/metric";
import type { MetricIndex } from "../facts/metric-index";
import type { Term } from "../words/terms";
import type { Binding } from "./binding";
import { eligible } from "./eligible";
import { recencyBefore } from "./recency";
import { sharedWords, type SharedWords } from "./shared-words";

/** A fact that a claim may be about, seen beside the others. */
export interface Candidate extends Binding {
  claim: FigureClaim;
  /** The value that the claim is held against. */
  point: Point | undefined;
  /** How many times the figure is off from that value, as a power of ten. */
  distance: number;
  shared: SharedWords;
  /** The figure before this one was about the same fact. */
  carried: boolean;
  /** The facts that fit the words better. */
  betterFits: Candidate[];
  recency: (term: Term) => number;
}

/** Likenesses nearer than this are the same: a synonym is as good as the word. */
const LIKENESS_MARGIN = 0.2;
const HALF_A_WORD = 0.5;

function distanceOf({ figure }: FigureClaim, { expected }: Binding): number {
  if (!expected?.amount.value || !figure.value) return 0;
  const inItsUnit = figure.unit && expected.amount.unit ? figure.unit.size / expected.amount.unit.size : 1;
  return Math.abs(Math.log10(Math.abs((figure.value * inItsUnit) / expected.amount.value)));
}

/** The rival has every word of the claim that the other has, and more of them, or less of its own left unsaid. */
function fitsBetter({ fit: theirs, loose, metric }: Candidate, { fit, metric: own, claim }: Candidate): boolean {
  if (loose || metric.isGoal || metric.points === own.points) return false;
  const { words } = claim.subject;
  let hasMore = false;
  for (let i = 0; i < words.length && words[i].weight >= WEIGHT.tail; i++) {
    if (fit.likenesses[i] > theirs.likenesses[i] + LIKENESS_MARGIN) return false;
    hasMore ||= theirs.likenesses[i] > fit.likenesses[i] + LIKENESS_MARGIN;
  }
  if (hasMore) return theirs.missing <= fit.missing + HALF_A_WORD;
  return theirs.score > 0.3 && (theirs.missing < fit.missing - HALF_A_WORD || theirs.coverage > fit.coverage + 0.3);
}

/**
 * Extends the bindings in place. It leaves out the facts that a word rules out ("net" is never "gross"), and those that
 * are not `eligible`.
 */
export function candidatesOf(
  claim: FigureClaim,
  bindings: readonly Binding[],
  carried: Metric | null,
  index: MetricIndex,
): Candidate[] {
  const recency = recencyBefore(claim);
  const candidates = bindings
    .filter(({ fit }) => !fit.opposed)
    .map((binding): Candidate =>
      Object.assign(binding, {
        claim,
        recency,
        point: binding.expected?.points[0] ?? binding.metric.points.at(-1),
        distance: distanceOf(claim, binding),
        shared: sharedWords(claim.subject, binding, index),
        carried: binding.metric === carried,
        betterFits: [],
      }),
    );
  for (const candidate of candidates) {
    candidate.betterFits = candidates.filter((rival) => rival !== candidate && fitsBetter(rival, candidate));
  }
  return eligible(candidates);
}
