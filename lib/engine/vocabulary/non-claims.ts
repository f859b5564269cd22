import { phrases, wordSet } from "./word-table";

export const IDIOMS =
  phrases(`one of, no one, day one, 24 / 7, 24 / 7 / 365, 24 x7, one on one, 1 : 1, 1 on 1, one to one, 1 to 1, one by one, all in one, one stop, one off,
  one time, one size, one day, one another, thanks a million, one in a million, 9 to 5, nine to five, 1 2 3, square one, two way, two sided, my two cents, our two cents, your two cents, half the story,
  half the battle, half the fun, half of it, half baked, other half, better half, six of one, a million miles away, a million miles from, a million times over, it a million times, it a thousand times, a thousand words,
  million dollar question, zero in on, zero to one, ground zero, net zero, zero trust, zero day, high five, top of, second to none, second thought, first things first,
  third party, third parties, 3rd party, first party, 50 / 50, 80 / 20, 20 / 20, 360 degree, 360 °, 360 view, one or two, a thing or two, two birds, think twice, catch 22,
  cloud nine, eleventh hour, 11th hour, 21st century, four corners, two factor, 2 factor, one click, 1 click, one tap, one step, one liner, a third party, first class,
  half time, half term, half day, half year, half marathon, five o'clock, double check, one and only, the two of, two of us, 401 k, 401 ( k ), 403 ( b ), 501 ( c ) ( 3 ), 501 c3,
  w 2, w 9, 10 k filing, number one priority, # 1 priority, number one thing, number one rule, # 1 rule, number one reason, # 1 reason, number one question, # 1 question,
  number one mistake, # 1 mistake, 100 % sure, 100 % agree, 100 % honest, 100 % committed, 100 % worth, give 110 %, gives 110 %, gave 110 %, giving 110 %, 100 % right, 100 % behind`);

/** A number after one of these names a thing, and measures nothing. */
export const REFERENCE_WORDS =
  wordSet(`step steps part section sections slide slides page pages chapter figure fig table appendix exhibit annex schedule item question issue episode ep
  edition volume vol version v release phase stage tier level grade round wave batch option category priority rule tip lesson myth mistake reason idea takeaway module unit suite ste
  room ballroom hall booth stand floor dock gate bay box lot building block platform terminal route highway hwy exit ext extension ticket order invoice case ref reference id
  form article clause paragraph title class type scope series season week day sprint cohort track note fortune inc ftse nasdaq iso soc pci iec sp wcag covid web gen
  windows ios android python java node php office microsoft jpeg edi ein vat abn acn mc dot code dial zip postcode pin isbn sku model act district ward zone line mile pier
  year plan post tweet email variant subject lane pillar goal objective kr okr fy p pp`);

/** Words of that list that are also what a figure may be about, or a verb before one: they need a capital or "#". */
export const DOUBTFUL_REFERENCES =
  wordSet(`order invoice case release stand floor ticket round line post plan email model note track day week year goal objective lane route box
  lot building block platform code dial office unit class type series season title form level scope issue question item option batch wave pin act zone district mile exit
  table schedule figure volume edition category cohort subject reference version steps pages slides sections gate bay dock room hall tier`);

export const STREET_WORDS = wordSet(
  "street st avenue ave road rd boulevard blvd lane ln drive way court place square parkway pkwy highway terrace crescent quay row strasse parade close",
);

export const CLOCK_WORDS = wordSet("am pm o'clock noon sharp");

/** What a writer counts in the text itself: "3 lessons", "two quick updates". */
export const DISCOURSE_NOUNS =
  wordSet(`lesson lessons thing things tip tips way ways reason reasons step steps idea ideas takeaway takeaways question questions mistake mistakes
  myth myths sign signs rule rules point points reminder reminders update updates ask asks pick picks message messages highlight highlights thought thoughts option options
  word words line lines sentence sentences paragraph paragraphs bullet bullets note notes priority priorities theme themes trend trends prediction predictions habit habits
  principle principles example examples number numbers figure figures stat stats fact facts truth truths secret secrets item items piece pieces part parts change changes
  favour favours favor favors request requests observation observations caveat caveats headline headlines win wins story stories chart charts slide slides click clicks tap taps
  learning learnings insight insights action actions decision decisions risk risks concern concerns goal goals promise promises choice choices resolution resolutions
  hack hacks trick tricks strategy strategies tactic tactics angle angles correction corrections announcement announcements date dates flag flags metric metrics bit bits character characters kinds types sides slots`);

/** What a duration may be the length of without being a claim. */
export const MEETING_WORDS =
  wordSet(`call calls chat demo meeting meet intro conversation coffee briefing walkthrough catch sync interview recording read listen watch webinar talk
  speak slot calendar grab spare borrow agenda huddle standup zoom tour presentation q&a discussion overview screen video survey questions lunch break keynote session dry rehearsal`);

export const WEEKDAYS = wordSet(
  "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun",
);

export const REQUEST_OPENERS =
  wordSet(`send tell give share name pick choose tag bring list reply forward invite refer grab take try drop nominate write keep spend set block
  pull draft prepare add include ask find think please let's rsvp email text dm comment book schedule submit`);

export const HYPOTHETICALS =
  phrases(`imagine, suppose, say you, let say, what if, hypothetically, pretend, picture, if you, if you're, if you've, if you'd, if your, if a, if each, if every, if just, if only,
  whether you, for example if, assume, assuming, even if, if we could, if we had, if half, if all`);

export const JOB_REQUIREMENTS =
  phrases(`experience, you have, you've, you bring, you'll bring, you'll have, you'll need, you will have, must have, required, requirements, ideal candidate, should have, degree, diploma,
  looking for, you've spent, background in, qualifications, under your belt, post qualification, we'd like`);

export const HIRING_WORDS = wordSet("hiring hire recruiting seeking");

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
