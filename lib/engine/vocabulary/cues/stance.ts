import { PhraseTable, phrases, wordSet } from "../word-table";

export const GOAL_NOUNS = wordSet(
  "goal goals target targets objective ambition aim forecast projection guidance quota aspiration",
);
/** A goal noun after one of these names another figure: "$340K against our goal". */
export const BEFORE_ANOTHER_GOAL = wordSet("of against and vs versus short below above ahead behind with our the a");
/** A column with one of these as its last word holds goals. */
export const PLAN_HEADERS = wordSet("plan budget planned projected");
/** These do not end a goal's reach: "Our goal: $6M". */
export const GOAL_MARKS = wordSet(": ( — – → -");

export const STANCE_CUES = PhraseTable.of({
  goal: `goal, goals, target, targets, targeting, targeted, objective, ambition, aim, aims, aiming, aimed, aspire, aspiration, hope, hopes, hoping, want, wants, plan to, plans to, planning to, the plan is, our plan is,
    plan calls for, plan of, on track, on course, on pace, on our way, on the way, on its way, toward, towards, set out, sights, shooting for, going for, gunning for, pushing for, push for, push to, chasing, chase, chases,
    striving, strive, reaching for, reach for, road to, path to, race to, march to, journey to, next stop, next up, next milestone, working to, intend, intends, committed to, pledge to, pledged to, trying to, would like, we'd like, we'd love,
    forecast, forecasts, forecasting, project to, projected, projecting, projection, guidance, expect, expects, expected, expecting, anticipate, anticipates, anticipating, foresee, foresees, we project, eyeing, eyes on, heading for, headed for, dream, help us, we're raising, are raising, is raising, seeking, looking to, get us to, get to, closer to, short of, shy of, gap to, distance to, way to, still away from, far from`,
  future:
    "will, we'll, it'll, you'll, they'll, would, could, should, might, going to, set to, due to, poised to, about to, let, once we, when we, if we, until we, before we, need to, needs to, appeal needs, campaign needs, project needs, fund needs",
  negation:
    "not, no, nor, never, isn't, aren't, wasn't, weren't, hasn't, haven't, hadn't, don't, doesn't, didn't, won't, can't, cannot, yet to, unlikely, nowhere near, nobody is, nobody here is, wrongly, mistakenly, missed, miss, rather than, instead of, avoid",
  achieved: `hit, hits, reached, reaches, reach, achieved, achieves, crossed, passed, surpassed, exceeded, beat, beaten, smashed, met, topped, broke, cleared, crushed, landed, blew past, sailed past,
    delivered, closed, made, celebrating, celebrate, hitting, reaching, achieving, crossing, passing, smashing, beating`,
});

// What stops a cue from reaching a figure.

/** A figure after one of these is taken for granted, whatever is hoped or denied around it: "to delight our 86 customers". */
export const PRESUPPOSING = wordSet("our all its their existing current usual regular standard normal today");
/** These take what follows as true, whatever is said of them. */
export const FACTIVE = phrases(
  "celebrate, celebrating, thank, announce, can't believe, cannot believe, no one, nobody, didn't expect, never expected, never imagined, never thought, never dreamed, no secret, proud, not bad, no small, no wonder, no surprise, no doubt, no accident, no typo",
);
export const NEW_SUBJECTS = wordSet("we we're we've");
export const SAYING_VERBS = wordSet(
  "say saying claim claiming write tell telling imply suggest state mean true think sure pretend pretending quote said suggest suggesting rumor rumour",
);
/** One of these starts a statement of fact, unless a verb of saying governs it. */
export const STATES_A_RESULT = phrases(
  "we've now, we have now, we now, we are now, we're now, we've already, we have already, we already, has now, is now, already",
);
export const TO_THE_READER = phrases("you'll, you will, you would");
export const OPENS_A_CLAUSE = phrases("and the, and our, and it, and you, and your, and there");
/** After "not", these affirm what follows. */
export const NOT_MERELY = wordSet("only just merely");

// What is said of a figure after it, or elsewhere in its sentence.

/** Said after a figure, these take back that it was achieved. */
export const NOT_YET =
  phrases(`not there, aren't there, isn't there, not quite there, haven't got there, haven't hit it, haven't reached it, not hit it, not reached it, is the goal, is our goal, is the target,
  is our target, is a goal, is a target, remains the goal, remains our goal, remains the target, remains our target, remains a goal, remains a target, is still the goal, is still the target, is still a goal, is still a target,
  is still our goal, is still our target, that the goal, that the target, that our goal, that our target, it a goal, it a target, it the goal, it the target, out of reach, within reach, in sight, still ahead, is next,
  is the plan, is the aim, is where we're headed, is where we want, a way off, some way off`);
/** "The $6M we are aiming for". */
export const HOPED_FOR = phrases(
  "we're hoping, we are hoping, we are aiming, we are after, we are chasing, we are targeting, we are working, we are raising, we're raising, we set, we hope, we're aiming, we aim, we need, we want, we set out, we're after, we're chasing, we're targeting, we're working, we plan, we promised, needed",
);
/** These link a figure to a goal noun: "$6M is our target". */
export const IS_OURS = phrases(
  "is our, is the, remains our, remains the, is still our, is still the, is next year, is this year",
);
/** These deny the question before them. */
export const NO_ANSWERS = phrases(
  "not yet, not quite, nope, we wish, sadly not, not today, we haven't, we have not, we aren't, we're not, we are not, we don't, we do not",
);
export const ALREADY_MET = phrases("reached, achieved, met, smashed, hit, beaten, exceeded, surpassed, done, ✓");
/** With one of these, "reached" does not say that the goal is met. */
export const UNMET_WORDS = wordSet("not never yet isn't hasn't haven't wasn't won't unlikely be to");
export const LOOKS_AHEAD =
  phrases(`on a mission, mission to, to do list, countdown to, a promise, roadmap, lies ahead, ahead of us, north star, an ambition, hiring plan, our plan, the plan, wish list, bucket list,
  finish line, next frontier, one day, someday, far from being, the target, the goal, the dream, moonshot, stretch goal, in our sights`);
/** Before a figure, one of these says that it is had, whatever else the sentence hopes for. */
export const ASSERTING_WORDS = wordSet(
  "have has had we've we're are now today already serve serves serving employ employs our with from at hit reached passed crossed stands sits total totals",
);
export const ASSERTING_AFTER = wordSet("have has are now today already use trust rely");
