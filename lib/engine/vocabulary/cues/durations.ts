import { phrases, wordSet } from "../word-table";

export const AGE_AFTER = phrases(
  "old, in business, in, on, later, young, anniversary, birthday, of, history, since, after, strong, running, track record, and counting",
);
export const AGE_BEFORE = wordSet(
  "for spent after turn turns turned turning celebrating celebrate celebrates marks marking in our its over",
);
/** Days, weeks and months are an age only before one of these: "six months in". */
export const SHORT_AGE_AFTER = wordSet("since after old in into");
export const TURNING = wordSet("turn turns turned turning");

export const COUNTDOWN_AFTER = phrases("away, left, to go, until, till, remain, remaining, out, before, to, from");
export const BEFORE_A_HORIZON = phrases("the next, the coming, fast forward");
export const AFTER_A_HORIZON = phrases("ahead, ' time, from now, down the road, down the line, into the future");
