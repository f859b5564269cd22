import { phrases, wordSet } from "../word-table";

export const PRESENT_TENSE = wordSet(
  "is are has have we're we've now stands sits serves serve employs employ operates operate",
);
export const PAST_TENSE = wordSet("was were had once started began");

/** A time after one of these is what a change is measured against. */
export const BASELINE_WORDS = wordSet(
  "from on over since vs versus than against compared between beat exceeded topped trailed",
);
/** In "double what we had in 2023", the time is that of the earlier value. */
export const COMPARED_WITH = wordSet("than as that had what did was were ahead behind above below");
/** A figure after one of these is the earlier of two. */
export const OLD_VALUE_CUES = phrases(
  "from, from a, from just, from only, vs, vs ., versus, than, against, compared with, compared to, previously",
);
/** In "choose from 40 plans", the figure is no earlier value. */
export const CHOOSING = wordSet(
  "choose pick select starts start starting prices plans available hear heard learn learned feedback data",
);

/** One of these between a time and a figure gives the time to another verb. */
export const TIME_DIVIDERS = wordSet("and when until before after");
/** "When we last measured it in March" does date the figure. */
export const MEASURING_VERBS = wordSet("measured checked counted surveyed asked looked polled");

/** These may stand between a time and the word that introduces it: "since the end of June". */
export const TIME_FILLERS = wordSet("the end start beginning of last same early late mid - . at our");
/** These do so only after "compared" or "than". */
export const COMPARISON_FILLERS = wordSet("with to in");
/** "Early March" and "the rest of March" add no word to a subject. */
export const BEFORE_A_TIME = wordSet("last next early late mid end");
export const PARTS_OF_A_TIME = wordSet("end start beginning close half rest");
