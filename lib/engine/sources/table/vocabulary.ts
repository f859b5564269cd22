import { wordSet } from "../../vocabulary/word-table";
import { GAP_WORDS } from "../vocabulary";

/** The words for each side of a match, in a draft or in a table. */
export const SIDE_WORDS: ReadonlyMap<string, "home" | "away"> = new Map([
  ...[...wordSet("home hosts host hometeam")].map((word) => [word, "home"] as const),
  ...[...wordSet("away visitors visiting visitor vis guests")].map((word) => [word, "away"] as const),
]);

/** Words for a side that do not say which. */
export const TEAM_WORDS = wordSet("they their team teams side sides club clubs winners losers");

/** Beside a figure, these make it the distance between two others. */
export const DISTANCE_WORDS = new Set([
  ...GAP_WORDS,
  ...wordSet(`cushion edge advantage deficit difference adrift short shy higher lower above below under over older younger
    larger smaller cheaper dearer faster slower better worse apart blowout rout extra`),
]);

export const SUM_WORDS = wordSet(
  "combined combine combining together total totaled totalled totaling totalling altogether between adding sum",
);

export const MEAN_WORDS = wordSet("average averaged averaging averages mean");

/** The columns that decide a match. */
export const SCORE_WORDS = wordSet("pts point points score goals runs g r");

/** The columns of a side's record, whose sum is the games that it has played. */
export const RESULT_WORDS = wordSet("w l d t otl win wins won loss losses lost draw draws drawn ties");

/** Nouns for the rows of any table. */
export const ROW_NOUNS = wordSet("player starter reserve men people colleague name entry row");

/** Words that say which side of zero a row is on. */
export const SIGN_WORDS: ReadonlyMap<string, number> = new Map([
  ...[...wordSet("gainers advancers risers rose gained advanced grew higher up")].map((word) => [word, 1] as const),
  ...[...wordSet("decliners losers fallers fell declined dropped shrank lower down")].map(
    (word) => [word, -1] as const,
  ),
]);

/** What follows "double" in a score of ten or more. */
export const DIGIT_WORDS = wordSet("figures figure digits digit");

/** The names of a row that sums up the others. */
export const TOTAL_NAMES = wordSet("total totals all overall aggregate");

/** Words that turn from one row to the whole of a table. */
export const WHOLE_WORDS = wordSet(
  "whole overall aggregate citywide nationwide statewide companywide across altogether",
);

/** Words that turn from a day that was named to one that is not. */
export const OTHER_DAY_WORDS = wordSet("following next later earlier previous before after period");
