import { phrases, wordSet } from "./word-table";

/** A key with one of these holds a goal, and no result. */
export const TARGET_WORDS = wordSet("goal goals target targets");

/** Whole keys that hold the company's founding. */
export const FOUNDING_KEYS =
  phrases(`since, trading since, operating since, open since, serving since, in business since, active since, started, started in, began, began in, opened, opened in,
  year started, year began, year opened, started year, opened year, start year`);

/** Under a key with one of these, 2014 is a year. */
export const YEAR_WORDS = wordSet(
  "year founded founding established est since inception incorporated launched launch opened started",
);

/** A key's own noun comes before any of these: `price_after_grant`. */
export const KEY_PREPOSITIONS = wordSet("after before per for of from in on to with without by at who that since");

/** These make a percentage of a key's number, whatever else it says. */
export const PERCENT_SPELLINGS = wordSet("pct percent percentage %");

/** Short spellings of units that mean something else in a key: `min_order`, `launch_day`. */
export const DOUBTFUL_UNITS = wordSet("min day week year hour star foot mile mo ha pp pt");

/** "Per month", "a year". */
export const BEFORE_A_RATE = wordSet("per / a an each every single");

/** "A year ago" is no rate. */
export const AFTER_A_LENGTH = wordSet("ago earlier later");

/** Each of these parts the figures of one value: "25-year panels, 10-year inverter". */
export const VALUE_DIVIDERS = wordSet(", ; | ( and or");
