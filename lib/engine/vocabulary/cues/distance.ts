import { phrases, wordSet } from "../word-table";

export const GAP_AFTER =
  phrases(`short, shy, to go, left, remaining, remains, away, gap, shortfall, more to, still to, to find, to raise, behind, below, ahead of, above, off, under, from our goal, from our target, from the goal,
  from the target, from goal, from target, from its, from hitting, from reaching, still needed, needed, to hit, to reach, more and`);
export const GAP_BEFORE = phrases(
  "need, needs, needing, need another, needs another, gap of, gap is, gap, shortfall of, shortfall is, shortfall, leaves, leaving, short by, missed by, remaining, left, to go, still to raise",
);
/** Of the words above, those that mean a distance only when a goal is named too. */
export const LOOSE_GAP_WORDS = wordSet(
  "behind below ahead above off under away from to more left remaining remains leaves leaving need needs needing needed",
);
/** These mean a distance only when the goal follows them: "$2M behind plan". */
export const GAP_PREPOSITIONS = wordSet("behind below above ahead off under");
/** After one of these, a figure is ground gained, and not ground left. */
export const GAINING_VERBS = wordSet("added gained grew rose");
/** These show that there is a goal without naming it. */
export const GOAL_HINTS = wordSet("aiming hoping plan toward towards set reach hit");

export const SHARE_AFTER = phrases(
  "of the way, to goal, to target, to plan, of plan, there, funded, of the distance, toward, towards, to our, to the, to its",
);
export const SHARE_HEADERS = wordSet("progress attainment");
