import type { FigureClaim } from "../extract/claim";
import type { Sentence } from "../text/document";
import { termOf, type Term } from "../words/terms";

const FARTHEST = 120;
/** A word this many tokens back counts half as much as one beside the figure. */
const HALF_WAY = 25;

function distancesBack({ sentence, figure }: FigureClaim): Map<string, number> {
  const distances = new Map<string, number>();
  let distance = 0;
  for (let place: Sentence | null = sentence; place && distance < FARTHEST; place = place.previous) {
    for (let at = (place === sentence ? figure.from : place.tokens.length) - 1; at >= 0; at--, distance++) {
      const { kind, lower } = place.tokens[at];
      const id = kind === "word" ? termOf(lower).id : null;
      if (id !== null && !distances.has(id)) distances.set(id, distance);
    }
  }
  return distances;
}

/** How recently before a figure the draft used a word, from 1 down to 0: a product's name holds until the next one. */
export function recencyBefore(claim: FigureClaim): (term: Term) => number {
  let distances: Map<string, number> | undefined;
  return ({ id }) => HALF_WAY / (HALF_WAY + ((distances ??= distancesBack(claim)).get(id) ?? Infinity));
}
