import { phrases, wordMap, wordSet } from "../word-table";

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
export const ADDED_AFTER = phrases(
  "were added, was added, have been added, were gained, were lost, net new, of net new, in net new",
);
/** These give a direction only when they stand next to the figure. */
export const WEAK_DIRECTIONS = wordSet("more less step add adds extra additional ahead above below behind");
export const CHANGE_NOUNS = wordSet(
  "growth change increase decrease decline uplift reduction improvement yoy qoq mom δ delta variance",
);
export const NOUNS_OF_MOVEMENT = wordSet(
  "rise jump drop gain fall lift boost dip cut surge climb bump uptick upswing downturn step",
);
export const COMPARATIVES = wordSet(
  "more fewer less higher lower ahead behind above below bigger larger smaller faster slower quicker sooner longer cheaper shorter better worse additional extra up down",
);
/** "Beat last year by 40" is a change. */
export const OUTDOING = wordSet("beat exceeded topped trailed");
/** "Half of what it was" is one too. */
export const HALF_OF_BEFORE = phrases("what, of what, as long, as many, as much, of last, last");

/** In "makes up 12%", "up" is no direction. */
export const PHRASAL_VERBS =
  wordSet(`make makes made making take takes took taking set sets sign signs signed pick picks picked rack racks racked clock clocked notch notched free frees freed
  put puts open opened eat eats serve served line lined build built wrap wrapped chalked turn turns turned turning write wrote lock locked hire rang ring rung drummed piled stacked ran scooped snapped gave give soaked used shut sum summed`);
/** These open with a word of direction, and mean none. */
export const NOT_MOVEMENTS = phrases(
  "drop off, drop out, drop in, cut off, lift off, add on, add ons, step by, high rise, jump start, higher education",
);
/** "That is down to 40 volunteers" gives a reason, and no fall. */
export const THANKS_TO = phrases(
  "that is down to, that down to, this is down to, all down to, comes down to, came down to, that was down to, boils down to",
);
/** "Up 99% of the time" is no rise. */
export const OF_THE_TIME = phrases("of the time, of the year, of the way");
/** Nor is "the growth in our base of 500". */
export const OWNING_WORDS = wordSet("our the its their a");

const OPPOSITE_PAIRS = `up:down above:below ↑:↓ grew:fell grow:fall grows:falls grown:fallen growing:falling growth:decline rose:fell rise:fall rises:falls risen:fallen rising:falling
  increase:decrease increased:decreased increases:decreases increasing:decreasing climbed:dropped climb:drop climbs:drops climbing:dropping jumped:dropped jump:drop jumps:drops
  gained:lost gain:drop gains:drops gaining:losing added:lost adding:losing surged:fell surge:drop soared:fell expanded:shrank expansion:decline widened:narrowed lifted:lowered
  lift:drop uplift:drop boosted:reduced boost:drop higher:lower more:fewer bigger:smaller larger:smaller greater:smaller leapt:fell improved:worsened improve:worsen
  improves:worsens improving:worsening improvement:decline better:worse faster:slower quicker:slower sooner:later increased:declined rose:slipped rose:slid rose:dipped rise:dip grown:shrunk
  increased:cut increasing:cutting increased:reduced increase:reduce increasing:reducing increase:reduction increasing:lowering rose:eased increased:trimmed increased:slashed
  rose:plunged rose:tumbled more:less longer:shorter improved:deteriorated increasing:declining rises:declines`;

/** The word that turns a direction round. Where a word has several, the first pair decides. */
export const OPPOSITES = new Map<string, string>();
for (const [up, down] of [...wordSet(OPPOSITE_PAIRS)].map((pair) => pair.split(":"))) {
  if (!OPPOSITES.has(up)) OPPOSITES.set(up, down);
  if (!OPPOSITES.has(down)) OPPOSITES.set(down, up);
}
