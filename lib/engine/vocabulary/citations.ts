import { wordSet } from "./word-table";

/** "Studies show" and "Industry data suggests" open with a capital, and name nobody. */
export const NOBODY =
  wordSet(`studies study research researchers experts analysts data surveys survey reports report industry recent new statistics stats scientists evidence independent
  everyone people customers clients users teams science most many some market internal third national global government official latest one another`);

/** What may stand between "according to" and its source. */
export const BEFORE_A_SOURCE = wordSet("the a an : new recent latest");

export const FOOTNOTE_SIGNS = "¹²³⁴⁵⁶⁷⁸⁹†‡";

/** After "the", each of these is the writer's own company. */
export const SELF_DESCRIPTIONS = wordSet("company organization organisation nonprofit charity");

/** These make the figure after them their subject's own. */
export const OWNING_VERBS = wordSet(
  "has had serves employs operates runs raised reported generated earned charges costs claims boasts",
);
