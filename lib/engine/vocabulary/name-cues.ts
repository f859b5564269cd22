import { phrases, wordSet } from "./word-table";

/** A line that opens with one of these names an email's addressee. */
export const GREETINGS = wordSet("hi hello dear hey morning attn to cc");

/** These open a sentence with a capital, and are no part of the name after them: "Meet Ines Abara". */
export const BEFORE_A_NAME = wordSet(
  "meet join ask dear hi hello hey welcome yesterday last next try see read visit call email contact",
);

/** After one of these a word has a capital, as at the start of a sentence. */
export const OPENING_MARKS = wordSet(': " • — –');

export const FOUNDING_VERBS = wordSet("founded cofounded started launched established");

/** What may stand between two names of one list. */
export const NAME_LIST_JOINS = wordSet(", and & or • | / ; the alongside plus");

/** These make the noun after them the company's: "our newest customer". */
export const OURS = wordSet("our its new newest latest");

export const BEFORE_EXAMPLES = phrases("like, including, such as, among them");

/** What may stand between a name and its role: "Halcyon joins as a partner". */
export const BEFORE_A_ROLE = phrases(
  "as a, as an, as our, is our, is now our, are our, became our, has become our, joins as a, joined as a",
);
BEFORE_A_ROLE.add([",", "our"], "found");

/** What may stand between a name and its verb: "Halcyon has just signed". */
export const BEFORE_A_VERB = wordSet(
  ", both all already now have has also just recently officially each who is are was were will",
);

/** What may follow the name of a standard as its grade. */
export const CERTIFICATION_GRADES = wordSet("type level i ii iii plus moderate high low gold silver platinum iec");

/** Before a standard, these say that the company holds it. */
export const HAVING = phrases(
  "we're, we're a, we are, we are a, we have, our, we meet, we passed, we completed, we maintain",
);

/** Near a standard, these say that it is wanted, required or on its way. */
export const NOT_HELD = wordSet(
  "not pursuing toward towards working planned planning pending yet isn't aren't don't doesn't haven't no you should must your their need needs require requires required if whether help helps",
);
