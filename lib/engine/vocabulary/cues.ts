import { PhraseTable, phrases, wordMap, wordSet } from "./word-table";

export const CLAUSE_BREAKS = wordSet(", ; : — – ( ) | • → ! ? but while whereas although though because so");
/** Between two figures, one of these marks where the first one's words end. */
export const FIGURE_DIVIDERS = wordSet("and & with or plus + which including versus vs against than");
export const PREPOSITIONS = wordSet("in on at to for from by across over through toward towards into after when as");

export type Sense = "up" | "down" | "better" | "worse";

export const DIRECTIONS = wordMap<Sense>({
  up: `up ↑ grew grow grows grown growing growth rose rise rises risen rising increase increased increases increasing climbed climb climbs climbing jumped jump jumps
    gained gain gains gaining added add adds adding surged surge soared expanded expansion widened lifted lift uplift boosted boost boosts higher ahead above more bigger larger greater additional extra leapt swelled bump uptick upswing step`,
  down: `down ↓ fell fall falls fallen falling dropped drop drops dropping declined decline declines declining decreased decrease decreases decreasing slipped slid dipped dip
    shrank shrunk cut cuts cutting reduced reduce reduces reducing reduction lowered lowering lower lost narrowed eased trimmed slashed shaved shed plunged tumbled backwards downturn behind below fewer less smaller shorter shortened`,
  better: "improved improve improves improving improvement better faster quicker sooner",
  worse: "worsened worse deteriorated slower",
});

/** Words for a change that also describe a plain count of what happened in a period. */
export const ADDITIONS = wordSet("added add adds adding gained gaining additional extra new more another lost");

const OPPOSITE_PAIRS = `up:down above:below ↑:↓ grew:fell grow:fall grows:falls grown:fallen growing:falling growth:decline rose:fell rise:fall rises:falls risen:fallen rising:falling
  increase:decrease increased:decreased increases:decreases increasing:decreasing climbed:dropped climb:drop climbs:drops climbing:dropping jumped:dropped jump:drop jumps:drops
  gained:lost gain:drop gains:drops gaining:losing added:lost adding:losing surged:fell surge:drop soared:fell expanded:shrank expansion:decline widened:narrowed lifted:lowered
  lift:drop uplift:drop boosted:reduced boost:drop higher:lower more:fewer bigger:smaller larger:smaller greater:smaller leapt:fell improved:worsened improve:worsen
  improves:worsens improving:worsening improvement:decline better:worse faster:slower quicker:slower sooner:later increased:declined rose:slipped rose:slid rose:dipped rise:dip grown:shrunk
  increased:cut increasing:cutting increased:reduced increase:reduce increasing:reducing increase:reduction increasing:lowering rose:eased increased:trimmed increased:slashed
  rose:plunged rose:tumbled more:less longer:shorter improved:deteriorated increasing:declining rises:declines`;

export const OPPOSITES = new Map<string, string>();
for (const [up, down] of [...wordSet(OPPOSITE_PAIRS)].map((pair) => pair.split(":"))) {
  if (!OPPOSITES.has(up)) OPPOSITES.set(up, down);
  if (!OPPOSITES.has(down)) OPPOSITES.set(down, up);
}

export const GOAL_NOUNS = wordSet(
  "goal goals target targets objective ambition aim forecast projection guidance quota aspiration",
);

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

/** Said after a figure, these take back that it was achieved. */
export const NOT_YET =
  phrases(`not there, aren't there, isn't there, not quite there, haven't got there, haven't hit it, haven't reached it, not hit it, not reached it, is the goal, is our goal, is the target,
  is our target, is a goal, is a target, remains the goal, remains our goal, remains the target, remains our target, remains a goal, remains a target, is still the goal, is still the target, is still a goal, is still a target,
  is still our goal, is still our target, that the goal, that the target, that our goal, that our target, it a goal, it a target, it the goal, it the target, out of reach, within reach, in sight, still ahead, is next,
  is the plan, is the aim, is where we're headed, is where we want, a way off, some way off`);

export const ALREADY_MET = phrases("reached, achieved, met, smashed, hit, beaten, exceeded, surpassed, done, ✓");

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

export const SHARE_AFTER = phrases(
  "of the way, to goal, to target, to plan, of plan, there, funded, of the distance, toward, towards, to our, to the, to its",
);

export const AGE_AFTER = phrases(
  "old, in business, in, on, later, young, anniversary, birthday, of, history, since, after, strong, running, track record, and counting",
);
export const AGE_BEFORE = wordSet(
  "for spent after turn turns turned turning celebrating celebrate celebrates marks marking in our its over",
);
export const COUNTDOWN_AFTER = phrases("away, left, to go, until, till, remain, remaining, out, before, to, from");

/** A time after one of these is what a change is measured against. */
export const BASELINE_WORDS = wordSet(
  "from on over since vs versus than against compared between beat exceeded topped trailed",
);

/** A figure after one of these is the earlier of two. */
export const OLD_VALUE_CUES = phrases(
  "from, from a, from just, from only, vs, vs ., versus, than, against, compared with, compared to, previously",
);
export const FOUNDING_VERBS = wordSet("founded established incorporated est");

export const PRESENT_TENSE = wordSet(
  "is are has have we're we've now stands sits serves serve employs employ operates operate",
);
export const PAST_TENSE = wordSet("was were had once started began");

export const SOURCE_BEFORE = phrases(
  "according to, per, source, sources, via, reported by, published by, cited by, data from, figures from, research from, research by, study by, study from, survey by, survey from, report by, report from, analysis by, analysis from, estimates from, estimate from, figure from, findings from, numbers from, statistics from, analysts at, researchers at, economists at, going by, writes, notes, says, said, reports, estimates, finds, found",
);
export const SOURCE_AFTER =
  wordSet(`found finds reports reported says said estimates estimated shows showed suggests puts pegs predicts projects forecasts expects notes counts counted
  reckons reckon values polling findings points link links expect estimate forecast suggest show find count et benchmarks put recommends advises warns calculates calculated concluded concludes measured recorded survey study report research data analysis index benchmark figures census poll statistics review monitor`);
/** In "our state" or "our industry", the figure is still about the world. */
export const WORLD_NOUNS = wordSet(
  "industry sector state country region county counties city nation market field world planet community area category profession economy province",
);

export const STORY_VERBS = wordSet(
  "helping helped serving served making made building caring cared feeding fed protecting protected welcoming operating operated trading around",
);
export const EVENT_VERBS = wordSet(
  "launch launches launching launched open opens opening opened ship ships release releases releasing released arrives debuts ipo live available deadline expires",
);
export const LOGISTICS_WORDS = wordSet(
  "rsvp reply respond free available meet call chat talk speak send sent due feedback comments draft drafts review office let suit work works apply applications interviews",
);

export const SUM_WORDS = wordSet(
  "combined together altogether total totals totalled totaled totalling totaling sum add across between",
);
export const DIFFERENCE_WORDS = wordSet(
  "saving savings save saves difference gap less cheaper more extra other remaining rest",
);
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
export const BEFORE_A_HORIZON = phrases("the next, the coming, fast forward");
export const AFTER_A_HORIZON = phrases("ahead, ' time, from now, down the road, down the line, into the future");
/** After "not", these affirm what follows. */
export const NOT_MERELY = wordSet("only just merely");

export const LOOKS_AHEAD =
  phrases(`on a mission, mission to, to do list, countdown to, a promise, roadmap, lies ahead, ahead of us, north star, an ambition, hiring plan, our plan, the plan, wish list, bucket list,
  finish line, next frontier, one day, someday, far from being, the target, the goal, the dream, moonshot, stretch goal, in our sights`);
/** Before a figure, one of these says that it is had, whatever else the sentence hopes for. */
export const ASSERTING_WORDS = wordSet(
  "have has had we've we're are now today already serve serves serving employ employs our with from at hit reached passed crossed stands sits total totals",
);
export const ASSERTING_AFTER = wordSet("have has are now today already use trust rely");
export const REMAINDER_WORDS = wordSet("leaves leaving remaining other");
