import { wordSet } from "./word-table";

/** A key with one of these holds money, even as a bare number. */
export const MONEY_WORDS =
  wordSet(`arr mrr revenue sales turnover pipeline acv tcv aov arpu arpdau cac ltv gmv tpv aum tam price pricing cost fee cash funding raised valuation
  profit income ebitda burn budget salary wage spend expense debt donation gift grant payout tuition adr revpar cogs opex capex bookings billings backlog reserve balance
  saving deposit dues rent usd eur gbp cad aud dollars cpc cpl cpi fcf eps`);

export const PERCENT_WORDS =
  wordSet(`pct percent percentage perc rate margin share churn retention nrr grr uptime occupancy conversion ctr apr apy accuracy utilization
  utilisation growth attrition otd otif oee abv discount`);

export const RATING_WORDS = wordSet("rating stars star score csat");

/** A key with one of these holds a plain number, whatever else it says. */
export const COUNT_WORDS = wordSet("count num number qty headcount reps team");

/** The noun that says what kind of measure a fact is. A claim that lacks it is not firmly about that fact. */
export const MEASURE_NOUNS =
  wordSet(`nps csat rating satisfaction commission retention renewal churn margin price cost fee salary conversion age tenure waitlist payback wait
  discount warranty deadline budget rank ranking valuation`);

/** Words of a key that a writer leaves out without changing the subject: "volunteers" are the active ones. */
export const LOOSE_QUALIFIERS =
  wordSet(`net active open paying licensed completed delivered processed protected managed placed shipped sold seen treated covered supported
  employed owned operated published installed enrolled issued registered certified reached helped trained monitored single retail measured actual`);

/** Churn, retention and the like are the company's customers', unless a key names one of these. */
export const OTHER_PARTIES = wordSet("employee staff volunteer supplier competitor industry sector national");

/** In "3% of players pay", these are only what the share is taken of. */
export const POPULATIONS = wordSet(
  "customer client user player member patient student learner guest subscriber shopper buyer person visitor reader resident donor patron owner parent family household",
);

/** A fact with one of these is itself a change, so "grew 40%" may state it directly. */
export const CHANGE_WORDS =
  wordSet(`growth grow increase rise gain uplift lift boost improvement improve reduction reduce decrease drop decline cut save saving
  faster quicker sooner new add change yoy delta expansion discount avoid`);

/** A fact with one of these is itself a bound, so "over £40" and "up to $75,000" must name it exactly. */
export const LIMIT_WORDS = wordSet(
  "threshold minimum min maximum max cap limit ceiling floor moq window notice protection allowance",
);

export const PRICE_WORDS = wordSet("price pricing fee tuition fare dues rrp salary");

/** For these, "improved" means that the figure fell. */
export const LOWER_IS_BETTER =
  wordSet(`claim dispute churn attrition cost cac burn wait time latency delay downtime error defect ppm scrap return refund complaint default delinquency
  chargeback fraud noshow cancellation empty damage incident injury emission waste mttr mttd payback loss debt bounce crash falsepositive rank turnaround day minute hour`);

/** How the terms of a key read in plain words. */
export const PLAIN_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    arr: "annual recurring revenue",
    mrr: "monthly recurring revenue",
    nrr: "net revenue retention",
    grr: "gross revenue retention",
    nps: "Net Promoter Score",
    aov: "average order value",
    acv: "annual contract value",
    cac: "customer acquisition cost",
    ltv: "lifetime value",
    csat: "customer satisfaction",
    mau: "monthly active users",
    dau: "daily active users",
    avg: "average",
    pct: "percent",
    num: "number of",
    ytd: "year to date",
    min: "minimum",
    max: "maximum",
    yoy: "year over year",
    xmas: "Christmas",
    exec: "executive",
    ops: "operations",
    org: "organisation",
    mgmt: "management",
    appt: "appointment",
  }),
);

export const ACRONYMS = wordSet(
  "ceo cto cfo coo cmo cro ciso vp gmv tpv aum tam roi roas ebitda sla adr apr apy abv otif oee ppm mttr mttd arpu arpdau ctr cpc cpl cpi usd eur gbp us uk eu api ai co2 fte sku b2b q1 q2 q3 q4 h1 h2",
);

/** Under a key with one of these, "pounds" are not money. */
export const WEIGHT_WORDS = wordSet("weight weighs payload load food produce waste lift lbs");

/** These outweigh a word of that list: a higher `clean_claim_rate` or `donor_return_rate` is better. */
export const HIGHER_IS_BETTER = wordSet(
  "clean accuracy success approval approved satisfaction retention recovery recovered saved saving avoided reduction resolved diverted recycled free donor guest visitor investment",
);

/** A length of time under one of these is a bound too: "returns within 30 days". */
export const TIME_LIMIT_WORDS = wordSet("return returns cancel cancellation trial warranty guarantee after");

/** Sums of money that a writer means by name, and never as another word for something else. */
export const NAMED_SUMS = wordSet("revenue profit ebitda arr mrr gmv pipeline backlog debt turnover burn");
