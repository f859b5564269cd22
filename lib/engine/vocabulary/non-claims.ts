import { phrases, wordSet } from "./word-table";

export const IDIOMS =
  phrases(`one of, no one, no two, day one, 24 / 7, 24 / 7 / 365, 24 x7, one on one, 1 : 1, 1 on 1, one to one, 1 to 1, one by one, all in one, one stop, one off,
  one time, one size, one day, one another, thanks a million, one in a million, 9 to 5, nine to five, 1 2 3, square one, two way, two sided, my two cents, our two cents, your two cents, half the story,
  half the battle, half the fun, half of it, half baked, other half, better half, six of one, a million miles away, a million miles from, a million times over, it a million times, it a thousand times, a thousand words,
  million dollar question, zero in on, zero to one, ground zero, net zero, zero trust, zero day, high five, top of, second to none, second thought, first things first,
  third party, third parties, 3rd party, first party, 50 / 50, 80 / 20, 20 / 20, 360 degree, 360 °, 360 view, one or two, a thing or two, two birds, think twice, catch 22,
  cloud nine, eleventh hour, 11th hour, 21st century, four corners, two factor, 2 factor, one click, 1 click, one tap, one step, one liner, a third party, first class,
  half time, half term, half day, half year, half marathon, five o'clock, double check, one and only, the two of, two of us, 401 k, 401 ( k ), 403 ( b ), 501 ( c ) ( 3 ), 501 c3,
  w 2, w 9, 10 k filing, number one priority, # 1 priority, number one thing, number one rule, # 1 rule, number one reason, # 1 reason, number one question, # 1 question,
  number one mistake, # 1 mistake, 100 % sure, 100 % agree, 100 % honest, 100 % committed, 100 % worth, give 110 %, gives 110 %, gave 110 %, giving 110 %, 100 % right, 100 % behind, dime a dozen, half a dozen of the other, zero sum, nine lives,
  forty winks, in a million years, a thousand cuts, three cheers, a hundred and one, a million and one, a thousand and one, a million things, ten a penny, two left feet,
  two minds, two sides, two steps ahead, one step ahead, seventh heaven, sixth sense, nine yards, half a mind, second nature, second guess, third time lucky, third wheel`);

/** A number after one of these names a thing, and measures nothing. */
export const REFERENCE_WORDS =
  wordSet(`step steps part section sections slide slides page pages chapter figure fig table appendix exhibit annex schedule item question issue episode ep
  edition volume vol version v release phase stage tier level grade round wave batch option category priority rule tip lesson myth mistake reason idea takeaway module unit suite ste
  room ballroom hall booth stand floor dock gate bay box lot building block platform terminal route highway hwy exit ext extension ticket order invoice case ref reference id
  form article clause paragraph title class type scope series season week day sprint cohort track note fortune inc ftse nasdaq iso soc pci iec sp wcag covid web gen
  windows ios android python java node php office microsoft jpeg edi ein vat abn acn mc dot code dial zip postcode pin isbn sku model act district ward zone line mile pier
  sheet http status row column chart diagram principle point faq passcode freepost § scene shot frame clip segment year plan post tweet email variant subject lane pillar goal objective kr okr fy p pp
  ad advert bulletin`);

/** Words of that list that are also what a figure may be about, or a verb before one: they need a capital or "#". */
export const DOUBTFUL_REFERENCES =
  wordSet(`order invoice case release stand floor ticket round line post plan email model note track day week year goal objective lane route box
  lot building block platform code dial office unit class type series season title form level scope issue question item option batch wave pin act zone district mile exit
  sheet status row column point scene shot frame clip segment table schedule figure volume edition category cohort subject reference version steps pages slides sections gate bay dock room hall tier
  ad advert bulletin`);

export const STREET_WORDS = wordSet(
  "street st avenue ave road rd boulevard blvd lane ln drive way court place square parkway pkwy highway terrace crescent quay row strasse parade close yard wharf mews",
);

export const CLOCK_WORDS = wordSet("am pm o'clock noon sharp");

export const WEEKDAYS = wordSet(
  "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun",
);

export const PHONE_MARKS = wordSet("+ ( ) - – .");
export const PHONE_CUES = wordSet("call ring dial text phone tel fax whatsapp mobile");
export const NUMBER_MARKS = wordSet("# no . number");
export const TIME_JOINS = wordSet("- – to and or");
export const BEFORE_AT_A_TIME = wordSet("tomorrow today tonight meet doors starts standup huddle kickoff sync");

/** Words of the reference list that are names with their number, whatever follows: "Fortune 500 companies". */
export const NUMBERED_NAMES = wordSet(
  "fortune inc ftse nasdaq iso soc pci iec sp wcag covid office microsoft edi form section route highway article",
);

/** Words of the reference list whose versions are small numbers. */
export const PLATFORMS = wordSet("ios android python java node php web");

/** After one of these, "year" or "stage" is complete, and labels no number: "this year 25 joined". */
export const POINTING_WORDS = wordSet("this that last next each every per same past any");

/** After one of these, "one day" is a length of time. */
export const BEFORE_A_LENGTH = wordSet("in within under than takes took to just only");

export const BEFORE_AN_ADDRESS = wordSet("at on to from our the is of in");

export const UNMARKED_PLURALS = wordSet("people staff children men women alumni");

/** Verbs that look like plurals, and often follow a label: "Step 2 covers…". */
export const VERBS_IN_S =
  wordSet(`is was has does covers shows explains describes lists gives takes begins starts ends opens closes adds brings
  includes requires means says states applies remains looks goes gets makes comes continues follows launches arrives focuses`);

export const HYPHENATED_LABELS = wordSet("day week month year tier level phase stage grade");

/** A unit's name that opens one of these describes a noun, and measures nothing. */
export const COMPOUNDS_OF_UNITS = phrases(
  "year round, year end, day care, day trips, day passes, day patients, day pupils, second hand, month end, month to month, star performers, point of sale",
);

export const OPENING_DAYS = wordSet("weekdays weekends daily open");

export const CODE_WORDS = wordSet("id passcode password pin extension ext ref reference postcode zip");

export const OPENING_HOUR_JOINS = wordSet("to till until - –");

/** States whose codes have three letters, as written before a postcode. */
export const LONG_STATE_CODES = wordSet("NSW VIC QLD TAS ACT");
