import { phrases, wordSet } from "./word-table";

/** What a writer counts in the text itself: "3 lessons", "two quick updates". */
export const DISCOURSE_NOUNS =
  wordSet(`lesson lessons thing things tip tips way ways reason reasons step steps idea ideas takeaway takeaways question questions mistake mistakes
  myth myths sign signs rule rules point points reminder reminders update updates ask asks pick picks message messages highlight highlights thought thoughts option options
  word words line lines sentence sentences paragraph paragraphs bullet bullets note notes priority priorities theme themes trend trends prediction predictions habit habits
  principle principles example examples number numbers figure figures stat stats fact facts truth truths secret secrets item items piece pieces part parts change changes
  favour favours favor favors request requests observation observations caveat caveats headline headlines win wins story stories chart charts slide slides click clicks tap taps
  learning learnings insight insights action actions decision decisions risk risks concern concerns goal goals promise promises choice choices resolution resolutions
  suggestion suggestions moral morals objection objections fix fixes excuse excuses confession confessions snapshot snapshots use uses hack hacks trick tricks strategy strategies tactic tactics angle angles correction corrections announcement announcements date dates flag flags metric metrics bit bits character characters kinds types sides slots`);

/** What a duration may be the length of without being a claim. */
export const MEETING_WORDS =
  wordSet(`call calls chat demo meeting meet intro conversation coffee briefing walkthrough catch sync interview recording read listen watch webinar talk
  speak slot calendar grab spare borrow agenda huddle standup zoom tour presentation q&a discussion overview screen video survey questions lunch break keynote session dry rehearsal late invite`);

/** A figure beside one of these is measured, so it is no meeting's length or passing example. */
export const MEASURED_WORDS = wordSet("average averages averaging median typically typical guaranteed guarantee");

export const REQUEST_OPENERS =
  wordSet(`send tell give share name pick choose tag bring list reply forward invite refer grab take try drop nominate write keep spend set block
  pull draft prepare add include ask find think please let's rsvp email text dm comment book schedule submit attach upload circle pop repeat share paste bring post leave`);

export const HYPOTHETICALS =
  phrases(`imagine, suppose, say you, let say, what if, hypothetically, pretend, picture, if you, if you're, if you've, if you'd, if your, if a, if each, if every, if just, if only,
  supposing, were you to, hypothetical, made up, fictional, imaginary, for the sake of, what would, how would, consider a, whether you, for example if, assume, assuming, even if, if we could, if we had, if half, if all`);

export const JOB_REQUIREMENTS =
  phrases(`experience, you have, you've, you bring, you'll bring, you'll have, you'll need, you will have, must have, required, requirements, ideal candidate, you need, you should, should have, degree, diploma,
  looking for, you've spent, background in, qualifications, under your belt, post qualification, we'd like`);

export const HIRING_WORDS = wordSet("hiring hire recruiting seeking");

export const ASKS_FOR_TIME =
  phrases(`do you have, have you got, got, can i, could i, can we, could we, might you, would you, worth, open to, up for, fancy, fancy a, welcome, give me, give us, i'd only need, i only need,
  i need, i'd need, we have, of your time, your time, next week, this week, tomorrow, are you free, let, i'll keep, keep it, leave time, takes you, with you, with each of you, with your team, with me,
  i'll be, i'll take, we'll take, i'll talk for, early`);
export const INVITING_WORDS = wordSet("can could might shall would may are fancy worth open");
export const A_WEEK = phrases("a week, per week, each week");
export const WORKING_PATTERNS = wordSet("hybrid office onsite remote remotely role position overlap");
export const BEFORE_AN_HOUR = phrases(
  "at, before, by, until, after, till, ten past, five past, twenty past, half past, quarter past, quarter to, half",
);
export const HOURS_WORDS = wordSet("hours breakfast lunch doors invite weekdays weekends");

export const OPENING_FILLERS = wordSet(
  'please do just or and so then now also can could would will you • " ps p . s :',
);
export const ASKS = phrases("the ask, our ask, my ask, one ask, asks :, intros to, introductions to");
export const SUGGESTS_GIFT = phrases(
  "a gift of, a donation of, your gift of, your donation of, a monthly gift of, chip in, you give, you donate, please give, please donate, you spare",
);
export const GIFTS = wordSet("gift donation");
export const VOUCHERS = wordSet("card cards voucher vouchers certificate");

export const REQUIREMENT_HEADINGS =
  phrases(`you, you need, you will need, about you, you have, you bring, you'll bring, you'll need, you'll have, requirements, qualifications, must haves, nice to have, looking for, we need, who you are,
  essential, desirable, required, preferred, who should apply, bonus points`);
/** Each says that the sentence lists what an applicant needs. */
export const REQUIREMENT_PHRASES =
  phrases(`ideal candidate, applicants should, applicants must, applicants need, applicants will, candidates should, candidates must, candidates need, candidates will, for this role,
  for this position, can lift, able to lift, must lift, must be able, comfortable lifting, willing to, willingness to, you should be`);
export const BEFORE_EXPERIENCE = phrases(
  "ask for, asking for, looking for, we want, we need, we require, someone with, you have, you bring, you need, you'll have, you'll bring, you've got, you'll need",
);
export const YEARS_IN_A_FIELD = phrases(
  "years in, years of experience, years experience, years as, years leading, years managing, years working, years selling, years building",
);
export const DEMANDING_WORDS = wordSet("you you'll you've preferred required essential desirable ideally must");
export const APPLICANTS = wordSet(
  "you you'll you've you're looking like love need want ask hiring someone candidate candidates applicants",
);
export const BEFORE_A_REQUIRED_AGE = phrases("must be, need to be, should be, have to be, must be aged");

/** "Half the job" measures nothing, where "half the price" does. */
export const UNMEASURED_HALVES = wordSet(
  "job point problem trick picture answer work day night morning afternoon room reason magic truth",
);
/** "The two", "those three". */
export const BEFORE_A_POINTER = wordSet("the these those all other first last or from pick");
export const READER_WORDS = wordSet("you your you'll you're you've you'd");
export const ASKED_TO = phrases(
  "asked to, invited to, welcome to, encouraged to, you to, remember to, forget to, free to",
);
