import { lowerAt, pastHyphen, type Token } from "../../text/token";
import { DIRECTIONS, NOT_MOVEMENTS, PHRASAL_VERBS, THANKS_TO, WEAK_DIRECTIONS } from "../../vocabulary/cues";
import type { Direction, FigureClaim } from "../claim";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";
import { indexBefore, wordBefore } from "./word-before";

const MOVEMENT_REACH = 5;

/** "Makes up 12%", "follow-up". */
function isParticle(tokens: readonly Token[], at: number): boolean {
  const word = lowerAt(tokens, at);
  if (word !== "up" && word !== "down") return false;
  return PHRASAL_VERBS.has(lowerAt(tokens, at - 1)) || pastHyphen(tokens, at - 1) === at;
}

export function directionAt(tokens: readonly Token[], at: number): Direction | null {
  const word = lowerAt(tokens, at);
  const sense = DIRECTIONS.get(word);
  if (!sense || isParticle(tokens, at) || NOT_MOVEMENTS.at(tokens, at)) return null;
  return word === "down" && THANKS_TO.before(tokens, at + 2) ? null : { sense, at };
}

/** The last word of direction between two indexes. */
export function directionBefore({ tokens, terms }: Reading, from: number, to: number): Direction | null {
  for (let at = to - 1; at >= from; at--) {
    // The "up" of "sign up" is part of a phrase.
    if (terms[at]?.parts.length || WEAK_DIRECTIONS.has(tokens[at].lower)) continue;
    const found = directionAt(tokens, at);
    if (found) return found;
  }
  return null;
}

/** "Rose from 500 to 640": which end of the movement a figure is, and the figure at its other end. */
export function movementOf(
  reading: Reading,
  index: number,
  stretch: Stretch,
): Pick<FigureClaim, "direction" | "movement"> {
  const { tokens, figures } = reading;
  const figure = figures[index];
  const at = indexBefore(tokens, figure);
  const end = lowerAt(tokens, at);
  if (end !== "to" && end !== "from") return { direction: null, movement: null };
  const direction = directionBefore(reading, Math.max(stretch.from, at - MOVEMENT_REACH), at);
  if (!direction) return { direction: null, movement: null };
  const next = figures.at(index + 1);
  if (next && wordBefore(tokens, next) === (end === "to" ? "from" : "to"))
    return { direction, movement: { end, other: next } };
  const earlier = end === "from" ? figures.slice(0, index).findLast(({ kind }) => kind === figure.kind) : null;
  return { direction, movement: { end, other: earlier ?? null } };
}
