import { wordSet } from "../word-table";

export const FOUNDING_VERBS = wordSet("founded established incorporated est");
/** These mean a founding only when said of the company. */
export const STARTING_VERBS = wordSet("started starting began created born");
export const AFTER_STARTING = wordSet("in back life out");
/** "Has been serving since 2019" dates the company's start. */
export const STORY_VERBS = wordSet(
  "helping helped serving served making made building caring cared feeding fed protecting protected welcoming operating operated trading around",
);

export const EVENT_VERBS = wordSet(
  "launch launches launching launched open opens opening opened ship ships release releases releasing released arrives debuts ipo live available deadline expires",
);
/** A date near one of these arranges something, and states no fact. */
export const LOGISTICS_WORDS = wordSet(
  "rsvp reply respond free available meet call chat talk speak send sent due feedback comments draft drafts review office let suit work works apply applications interviews",
);
/** One of these ends a press release's dateline. */
export const DATELINE_MARKS = wordSet("– — / : -");
