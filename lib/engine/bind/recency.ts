import type { FigureClaim } from "../extract/claim";
import type { Sentence } from "../text/document";
import { termOf, type Term } from "../words/terms";

const FARTHEST = 120;
/** A word this many tokens back counts half as much as one beside the figure. */
const HALF_WAY = 25;

const idsOf = ({ tokens }: Sentence): (string | null)[] =>
  tokens.map(({ kind, lower }) => (kind === "word" ? termOf(lower).id : null));

/** Figures near one another look back over the same sentences. */
const idsBySentence = new WeakMap<Sentence, (string | null)[]>();

function distanceBack({ sentence, figure }: FigureClaim, id: string): number {
  let distance = 0;
  for (let place: Sentence | null = sentence; place && distance < FARTHEST; place = place.previous) {
    let ids = idsBySentence.get(place);
    if (!ids) idsBySentence.set(place, (ids = idsOf(place)));
    for (let at = (place === sentence ? figure.from : ids.length) - 1; at >= 0; at--, distance++)
      if (ids[at] === id) return distance;
  }
  return Infinity;
}

/** How recently before a figure the draft used a word, from 1 down to 0: a product's name holds until the next one. */
export function recencyBefore(claim: FigureClaim): (term: Term) => number {
  return ({ id }) => HALF_WAY / (HALF_WAY + distanceBack(claim, id));
}
