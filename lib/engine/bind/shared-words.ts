import { WEIGHT, type Subject } from "../extract/subject";
import type { MetricIndex } from "../facts/metric-index";
import { AKIN, SAME, SYNONYM } from "../words/likeness";
import type { Binding } from "./binding";

/** Which of a claim's words a fact has, each from 0 to 1 by the word's nearness to the figure. */
export interface SharedWords {
  /** The nearest word that it has. */
  nearest: number;
  /** It has the very word at the head of the claim. */
  hasHead: boolean;
  /** The share of the words close to the figure that it has. */
  explained: number;
  /** A word that it has and no other fact does. */
  own: number;
  /** A word that it lacks and another fact has. */
  others: number;
  /** The same two for a minor word, such as the "business" of a Business plan, which few facts have. */
  ownMinor: number;
  othersMinor: number;
}

const FEW_HOLDERS = 2;

export function sharedWords({ words, counted }: Subject, { fit }: Binding, index: MetricIndex): SharedWords {
  const shared = { nearest: 0, hasHead: false, explained: 0, own: 0, others: 0, ownMinor: 0, othersMinor: 0 };
  let close = 0;
  words.forEach(({ term, weight }, i) => {
    const like = fit.likenesses[i];
    const holders = index.holdersOf(term);
    if (term.minor && term !== counted) {
      if (holders === 0 || holders > FEW_HOLDERS) return;
      if (like === SAME) shared.ownMinor = Math.max(shared.ownMinor, weight);
      if (like === 0) shared.othersMinor = Math.max(shared.othersMinor, weight);
      return;
    }
    if (like >= SYNONYM && holders === 1) shared.own = Math.max(shared.own, weight * like);
    if (like < AKIN && holders > 0) shared.others = Math.max(shared.others, weight);
    if (weight < WEIGHT.leadIn) return;
    shared.nearest = Math.max(shared.nearest, weight * like);
    shared.hasHead ||= weight === WEIGHT.head && like === SAME;
    shared.explained += weight * like;
    close += weight;
  });
  shared.explained /= close || 1;
  return shared;
}
