import { WEIGHT, type Subject } from "../extract/subject";
import type { Metric } from "../facts/metric";
import type { MetricIndex } from "../facts/metric-index";
import { AKIN, likeness, ON_TOPIC, SYNONYM } from "../words/likeness";

/** The words that a claim and a metric share. */
export interface Overlap {
  metric: Metric;
  /** For each word of the subject, how nearly the metric has it. */
  likenesses: number[];
  /** For each of the metric's terms, how surely the claim says it: fully for a synonym in its own clause. */
  said: number[];
  /** Grows with each shared word, by its nearness to the figure and its rarity among the facts. */
  score: number;
  /** The same, without rarity and with little for minor words: how much reason there is to connect the two at all. */
  support: number;
  /** A word beside the figure is one of the metric's telling words, or a synonym. */
  named: boolean;
  /** A word at the head of the claim is one of the metric's telling words, or related to one. */
  headShared: boolean;
}

const MINOR_SCORE = 0.6;
const MINOR_SUPPORT = 0.3;
/** A second word for the same term of the metric says little more than the first. */
const REPEATED = 0.2;
/** However many words a heading shares with a fact, they count for less than one beside the figure. */
const MOST_FROM_AFAR = 0.25;

export function overlapOf({ words, counted }: Subject, metric: Metric, index: MetricIndex): Overlap {
  const { terms } = metric;
  const allMinor = terms.every(({ minor }) => minor);
  const overlap: Overlap = {
    metric,
    likenesses: [],
    said: terms.map(() => 0),
    score: 0,
    support: 0,
    named: false,
    headShared: false,
  };
  const counts = terms.map(() => 0);
  let distant = 0;
  let bits = 0;
  for (let i = 0; i < terms.length; i++) bits |= terms[i].bits;
  for (const { term, weight } of words) {
    let best = 0;
    let at = 0;
    for (let i = 0; term.bits & bits && i < terms.length; i++) {
      const like = likeness(term, terms[i]);
      if (!like) continue;
      overlap.said[i] = Math.max(overlap.said[i], Math.min(1, weight / WEIGHT.leadIn) * Math.min(1, like / SYNONYM));
      if (like <= best) continue;
      best = like;
      at = i;
    }
    // "Companies" or "people" is as near as a general noun comes to naming customers or staff.
    if (term === counted && term.general && best === ON_TOPIC) best = AKIN;
    // That a price is a kind of rate does not tie it to every rate on file.
    if (terms[at]?.minor && !term.minor && best < SYNONYM && !allMinor) best = 0;
    overlap.likenesses.push(best);
    if (!best) continue;

    const match = terms[at];
    const isMinor =
      (match.minor ? term.minor || term.id !== match.id : term.minor && best < SYNONYM) &&
      term !== counted &&
      !allMinor;
    const share = weight * best;
    const gain = Math.max(share - counts[at], 0) + REPEATED * Math.min(share, counts[at]);
    const score = gain * index.rarity(match) * (isMinor ? MINOR_SCORE : 1);
    if (weight >= WEIGHT.leadIn) overlap.score += score;
    else distant += score;
    overlap.support += gain * (isMinor ? MINOR_SUPPORT : 1);
    overlap.named ||= !isMinor && best >= SYNONYM && weight >= WEIGHT.leadIn;
    overlap.headShared ||= !isMinor && (weight >= WEIGHT.head || term === counted);
    counts[at] = Math.max(counts[at], share);
  }
  overlap.score += Math.min(MOST_FROM_AFAR, distant);
  return overlap;
}
