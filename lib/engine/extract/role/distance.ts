import { hasWord, lowerAt, type Token } from "../../text/token";
import type { Figure } from "../../values/amount";
import {
  GAINING_VERBS,
  GAP_AFTER,
  GAP_BEFORE,
  GAP_PREPOSITIONS,
  GOAL_HINTS,
  GOAL_NOUNS,
  LOOSE_GAP_WORDS,
  SHARE_AFTER,
  SHARE_HEADERS,
} from "../../vocabulary/cues";
import type { Role } from "../claim";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";
import { indexBefore } from "./word-before";

/** How many tokens on the goal may be named. */
const GOAL_REACH = { share: 9, gap: 7, number: 4 };

const hintsAtGoal = (tokens: readonly Token[]): boolean => hasWord(tokens, GOAL_NOUNS) || hasWord(tokens, GOAL_HINTS);

function mentionsGoal({ tokens, sentence }: Reading): boolean {
  return hintsAtGoal(tokens) || hintsAtGoal(sentence.previous?.tokens ?? []);
}

/** "68% of our goal", "68% of the $500K we hope for". */
function isOfGoal(reading: Reading, after: number): boolean {
  const { tokens, clauses } = reading;
  if (lowerAt(tokens, after) !== "of" || clauses[after + 2] !== clauses[after]) return false;
  const goalFollows =
    hasWord(tokens, GOAL_NOUNS, after, after + GOAL_REACH.share) ||
    tokens.slice(after, after + GOAL_REACH.number).some(({ kind }) => kind === "number");
  return goalFollows && mentionsGoal(reading);
}

/** "68% of the way", "68% to our goal", but not "68% to our partners". */
function isSaidAsShare(reading: Reading, after: number): boolean {
  const { tokens } = reading;
  if (lowerAt(tokens, after) === "to" && !hasWord(tokens, GOAL_NOUNS, after)) return false;
  return isOfGoal(reading, after) || SHARE_AFTER.at(tokens, after) !== null;
}

/** "Progress", "% of target". */
function headsShares(header: readonly Token[]): boolean {
  return (
    hasWord(header, SHARE_HEADERS) ||
    (hasWord(header, GOAL_NOUNS) && header.some(({ lower }) => lower === "of" || lower === "to"))
  );
}

/** "$160K to go", "we need another 14 customers". */
function isGap(reading: Reading, figure: Figure, { countedAt }: Stretch, header: readonly Token[]): boolean {
  const { tokens } = reading;
  const after = figure.outer.to;
  const at = indexBefore(tokens, figure);
  const before = lowerAt(tokens, at);
  if (GAINING_VERBS.has(before) || (before === "at" && lowerAt(tokens, after) !== "short")) return false;
  if (GAP_BEFORE.at(header, 0)) return true;
  const cue =
    GAP_AFTER.at(tokens, after) ??
    GAP_AFTER.at(tokens, countedAt === null ? after : countedAt + 1) ??
    GAP_BEFORE.before(tokens, at + 1);
  if (!cue) return false;
  const word = tokens[cue.from].lower;
  if (GAP_PREPOSITIONS.has(word))
    return hasWord(tokens, GOAL_NOUNS, cue.to, cue.to + GOAL_REACH.gap) || lowerAt(tokens, cue.to) === "plan";
  const isWholePhrase = cue.to - cue.from > 1 && word !== "from";
  return !LOOSE_GAP_WORDS.has(word) || isWholePhrase || mentionsGoal(reading);
}

/** Whether a figure says how much of a goal is reached, or how much is left. */
export function distanceRole(
  reading: Reading,
  figure: Figure,
  stretch: Stretch,
  header: readonly Token[],
): Role | null {
  if (figure.kind === "percent" && (isSaidAsShare(reading, figure.outer.to) || headsShares(header))) return "share";
  return isGap(reading, figure, stretch, header) ? "gap" : null;
}
