import { joinTables } from "../join-tables";
import { BUSINESS } from "./business";
import { EVERYDAY } from "./everyday";
import { FURTHER_SENSES } from "./further-senses";
import { INDUSTRIES } from "./industries";
import { OTHER_TRADES } from "./other-trades";
import { SERVICES } from "./services";

/**
 * Each line holds terms that a writer may use for one another. A term may stand in several lines, and their order
 * matters: the first line that it opens is its main sense, and the first that it stands in gives its search words.
 */
export const SYNONYMS = joinTables([
  ...BUSINESS,
  ...INDUSTRIES,
  ...SERVICES,
  ...OTHER_TRADES,
  ...EVERYDAY,
  FURTHER_SENSES,
]);
