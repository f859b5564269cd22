import { wordSet } from "../word-table";

export const CLAUSE_BREAKS = wordSet(", ; : — – ( ) | • → ! ? but while whereas although though because so");
/** Between two figures, one of these marks where the first one's words end. */
export const FIGURE_DIVIDERS = wordSet("and & with or plus + which including versus vs against than");
export const PREPOSITIONS = wordSet("in on at to for from by across over through toward towards into after when as");
/** Two figures joined by one of these may share a noun: "500 to 640 shippers". */
export const FIGURE_JOINERS = wordSet("to and or →");
/** Besides a colon, these set a label off from its figure. */
export const LABEL_MARKS = wordSet("- – — | →");
/** These may stand between a figure and the word that governs it: "rose a whopping 40%". */
export const FIGURE_FILLERS = wordSet(
  "a an just only some another full further whopping staggering impressive massive healthy solid modest net still now : ( the our its",
);

/** These lead from a figure to its noun: "$4M in ARR". */
export const NOUN_OPENERS = wordSet("in of for on worth");
export const NOUN_DETERMINERS = wordSet("our the all its their a an your these those of");
/** Plurals that describe the next noun, and so end no phrase: "sales reps". */
export const PLURAL_MODIFIERS = wordSet("sales operations goods parts sports savings kids");
/** "A crew of 27" names what it counts before the figure. */
export const COUNTED_GROUPS = wordSet("team crew staff workforce fleet network community");
