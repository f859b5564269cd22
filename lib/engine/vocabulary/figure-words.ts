import { phrases, PhraseTable, wordSet } from "./word-table";

export const PERCENT = phrases("%, percent, per cent, pct, pc");
export const MULTIPLYING_VERBS = PhraseTable.of({
  "0.5": "halved, halving, halve, in half",
  "2": "doubled, doubling, doubles, double, twice, twofold",
  "3": "tripled, tripling, triples, triple, trebled, threefold",
  "4": "quadrupled, quadrupling, quadruple, fourfold",
  "5": "quintupled, fivefold",
  "10": "tenfold",
});
/** These are figures only in a comparison: "double the size", "twice as many". */
export const BARE_MULTIPLES = wordSet("double doubles triple triples quadruple twice");
export const AFTER_BARE_MULTIPLE = wordSet("the that our what its their last as");
export const AFTER_TIMES = wordSet(
  "as more faster higher larger bigger greater the what our its less lower cheaper quicker longer better last over since",
);
export const RANK_MARKS = phrases("#, no ., number, nr .");
export const RANK_CUES = wordSet("ranked rank ranks ranking placed finished rated named voted");
export const AFTER_RANK = wordSet("place largest biggest fastest best highest most busiest");
export const ANNIVERSARIES = wordSet("anniversary birthday year");

export const OUT_OF = phrases("in, in every, out of, out of every, of every, /, of");
export const RATING_WORDS = wordSet(
  "rated rating ratings rate rates score scores scored scoring stars star ★ reviews review csat satisfaction",
);
export const RANGE_JOINS = wordSet("- – — to through");
/** After one of these, "from A to B" is a range and not a change. */
export const RANGE_CUES = wordSet(
  "range ranges ranging ranged run runs running vary varies varying anywhere span spans spanning priced cost pay pays aged ages",
);
/** After one of these, "A to B" is a change and the level that it reached. */
export const MOVED_BY = wordSet(
  "by up down rose fell grew increased decreased dropped climbed jumped declined improved",
);

/** "A few hundred" is at least 200, and "a couple of hundred" is about that. */
export const LOOSE_MULTIPLIERS = PhraseTable.of({ over: "few, several, many", about: "couple, couple of" });

/** After one of these, a figure in brackets is the value itself, which accountants bracket when it is negative. */
export const BEFORE_A_VALUE = wordSet("is are was were of to at from totaled totalled reached versus vs :");

/** After one of these, a second duration is a time of its own: "for 3 months and 2 days later". */
export const AFTER_A_LENGTH = wordSet("ago earlier before back later from");

/** Accounts put these in brackets, where a ground truth gives their size. */
export const OUTGOINGS =
  wordSet(`cost costs expense expenses expenditure spend spending opex capex cogs loss losses burn deficit churn churned
  contraction refunds returns discounts depreciation amortization amortisation tax taxes interest payroll salaries rent marketing less`);

export const AFTER_A_FRACTION = wordSet("of more less higher lower fewer faster cheaper");

/** After one of these, "a third" is surely a fraction. */
export const BEFORE_A_FRACTION = wordSet("by up down");
/** After one of these, "half" names a part, and measures nothing. */
export const BEFORE_A_NAMED_HALF = wordSet("the a first second one");
