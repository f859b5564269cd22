import { phrases, wordSet } from "../word-table";

export const SUM_WORDS = wordSet(
  "combined together altogether total totals totalled totaled totalling totaling sum add across between",
);
export const DIFFERENCE_WORDS = wordSet(
  "saving savings save saves difference gap less cheaper more extra other remaining rest",
);
export const REMAINDER_WORDS = wordSet("leaves leaving remaining other");
/** After one of these, a figure puts the last ones in another way. */
export const RESTATING_OPENERS = phrases(
  "that is, that, which is, or, amounts to, works out, works out to, works out at, comes to, equal to, in other words, some",
);
export const OVER_THEM_ALL = phrases(
  "over those, over these, in those, in these, over the two, over the three, over the four, over both, in both, in all, that makes, all told",
);
export const OVER_A_YEAR = phrases(
  "over a year, over a full year, across a year, for a full year, for the full year, for a whole year, over the year, for the year, a year on, a year of, a full year, annualized, annualised",
);
