import { hasWord, lowerAt, type Token } from "../../text/token";
import type { Figure } from "../../values/amount";
import {
  ALREADY_MET,
  BEFORE_ANOTHER_GOAL,
  GOAL_NOUNS,
  PLAN_HEADERS,
  PREPOSITIONS,
  STANCE_CUES,
  UNMET_WORDS,
} from "../../vocabulary/cues";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";

/** How many tokens on a goal's noun may stand from its figure, and "met" from that noun. */
const REACH = { noun: 7, met: 4 };
const LONGEST_PLAN_HEADER = 5;

/** "$6M base goal", "$6M in ARR target", "$6M (goal)", but not "$340K toward its goal". */
export function goalNounAfter({ tokens, clauses }: Reading, { to }: Figure, stretch: Stretch): number | null {
  for (let at = to; at < Math.min(stretch.to, to + REACH.noun) && clauses[at] === clauses[to - 1]; at++) {
    const { lower } = tokens[at];
    if (GOAL_NOUNS.has(lower)) return at;
    if ((PREPOSITIONS.has(lower) && lower !== "in") || BEFORE_ANOTHER_GOAL.has(lower)) break;
  }
  const isBracketed = lowerAt(tokens, to) === "(" && lowerAt(tokens, to + 2) === ")";
  return isBracketed && GOAL_NOUNS.has(lowerAt(tokens, to + 1)) ? to + 1 : null;
}

/** "A goal of $6M", where the noun fell to the stretch before. */
export function followsGoalOf(tokens: readonly Token[], { outer: { from } }: Figure, stretch: Stretch): boolean {
  return from - stretch.from <= 1 && lowerAt(tokens, from - 1) === "of" && GOAL_NOUNS.has(lowerAt(tokens, from - 2));
}

export function headsGoals({ sentence }: Reading, header: readonly Token[]): boolean {
  if (hasWord(header, GOAL_NOUNS)) return true;
  return header.length <= LONGEST_PLAN_HEADER && PLAN_HEADERS.has(sentence.column?.tokens.at(-1)?.lower ?? "");
}

/** "$6M goal: reached", but not "$6M goal will be reached". */
export function isGoalMet(tokens: readonly Token[], { to }: Figure, { tailTo }: Stretch, noun: number | null): boolean {
  const met = ALREADY_MET.within(tokens, to, tailTo).at(0);
  if (!met || met.from - (noun ?? to) > REACH.met || hasWord(tokens, UNMET_WORDS, to, tailTo)) return false;
  return !STANCE_CUES.within(tokens, to, met.from).some(({ meaning }) => meaning === "future");
}
