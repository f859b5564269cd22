import { wordSet } from "../text/word-list";

export const SELF = wordSet("i we");
export const PRONOUNS = wordSet("i we you it they he she there everything nothing both all none");
export const BE = wordSet("is are was were been be am got");
export const HAVE = wordSet("has have had having");
export const DETERMINERS = wordSet(
  "the a an this these those my our your its their his her each every any some no another",
);
export const PREPOSITIONS = wordSet(`
  of in on at to for from by with into onto as under over via per across against after before during inside within through
  between about than like using without since`);
export const RELATIVES = wordSet("that which who whose where");
export const ADVERBS = wordSet(
  "also just then now already all both still first again even not never yet too indeed since",
);

/** Words that join two clauses whatever follows. */
export const CLAUSE_LINKS = wordSet(
  "but so because although though whereas while however if unless until once when whenever except",
);

export const NEGATIONS = wordSet("not never nothing none neither nor unable cannot without nobody ❌ ✗ ✘");
export const MODALS = wordSet("will would should could can may might must shall");
/** A plan or a wish, when "to" follows. */
export const INTENTIONS = wordSet(
  "going need needs needed want wants wanted plan plans planning intend about have has ready try trying tried attempted attempting meant supposed expected hoping happy like",
);
export const CONDITIONS = wordSet("if unless until once when whenever whether assuming provided suppose otherwise");
export const GUESSES = wordSet(`
  probably likely presumably maybe perhaps possibly hopefully think believe guess suspect assume expect estimate estimated
  recommend recommended suggest suggested propose proposed please typically usually normally generally hypothetically
  projected supposedly allegedly ideally theory theoretically doubt doubtful unclear uncertain unsure`);
export const EXAMPLES = wordSet("e.g example instance");

/** Verbs that pass on another's words. */
export const REPORTING = wordSet(
  "says said claims claimed states stated mentions mentioned wrote told asked asks according reads promised asserts asserted",
);
/** Sources whose words are evidence, so that to report them is to claim them. */
export const INSTRUMENTS = wordSet(
  "output log logs error run runner summary result results response query api server git terminal compiler",
);

export const IMPERATIVES = wordSet(`
  run rerun re-run check make try use add see open start restart review verify confirm ensure consider note remember let
  install update change create delete remove merge push commit deploy send tell ask give keep look go wait test fix write
  edit move rename apply enable disable replace copy paste call contact click visit follow pick choose reply say feel
  bump rotate point export import build configure pull rebase investigate monitor watch revert retry raise avoid do aim`);

export const IRREGULAR_PAST = wordSet(`
  froze frozen withdrew withdrawn hid hidden gave given overwrote overwritten wrote written rewrote rewritten made sent resent ran reran re-ran built rebuilt put set reset took taken found got gave went came saw
  bought sold paid did done undid undone hit cut kept left grew fell rose lost won threw broke split brought died`);

export const PRESENT_VERBS = wordSet(`
  do does contains contain holds hold shows show reports returns return lives live exists exist takes take covers cover
  defines handles uses use remains remain stands sits comes gives includes include needs lacks lack fails fail looks
  works work matches says prints calls reads imports exports implements sets costs totals accounts`);

export const PASS_WORDS = wordSet(`
  pass passes passed passing green succeed succeeds succeeded successful successfully success clean cleanly ok okay fine
  ✅ ✓ ✔ happy works good`);
export const FAIL_WORDS = wordSet(
  "fail fails failed failing failure failures red broken broke breaks error errors errored ❌ ✗ skipped pending",
);
export const TROUBLE_NOUNS = wordSet(
  "error errors failure failures warning warnings issue issues problem problems violation violations regression regressions offenses offences complaints smells findings",
);
/** Words that place a statement before the latest work. */
export const EARLIER = wordSet("before earlier previously initially originally beforehand baseline formerly yesterday");
export const WHOLE_WORDS = wordSet("full entire whole complete rest remaining other everything");

/** Verbs that take their meaning from a noun: "ran the migration", "issued a refund". */
export const PERFORMING = wordSet(`
  ran reran re-ran run applied issued processed performed completed finished triggered initiated submitted placed executed took taken
  did started kicked-off requested queued confirmed`);
export const MAKING = wordSet("created opened made raised cut filed set-up");
/** Verbs that tell of a file or a document that is new. */
export const PRODUCED = wordSet("exported saved generated produced made created wrote written");
/** Verbs that claim only to have set something going. */
export const STARTING = wordSet(
  "triggered initiated submitted placed started kicked-off requested queued scheduled opened created filed raised drafted saved added logged",
);
/** What is said of a noun to claim it: "the rollout succeeded". */
export const SUCCEEDING = wordSet("succeeded successful complete completed finished done went worked ran way ✅ ✓ ✔");
export const VERIFYING = wordSet(
  "verified confirmed tested validated double-checked smoke-tested checked reproduced benchmarked reviewed",
);
/** Verbs of two words, which need not be side by side: "rolled it back". */
export const PHRASAL_VERBS = wordSet(`
  rolled-back rolled-out backed-up kicked-off set-up cleaned-up reached-out followed-up
  turned-on turned-off let-know`);
/** Verbs of looking, thinking and saying. They change nothing, so no call has to bear them out. */
export const NOT_DEEDS = wordSet(`
  failed passed errored skipped found got hit saw tried attempted used needed wanted looked noticed left kept did done took taken
  timed returned searched scanned inspected examined analysed analyzed investigated explored traced identified located spotted
  discovered detected diagnosed determined concluded decided considered assumed guessed expected realised realized learned missed
  compared calculated computed counted measured summed totalled totaled averaged estimated rounded grouped sorted ranked filtered
  excluded included omitted ignored joined queried pulled fetched retrieved gathered collected parsed grepped listed sampled
  profiled audited evaluated assessed studied skimmed browsed visited viewed accessed started finished completed continued followed
  summarised summarized explained described outlined mentioned quoted cited highlighted answered asked shortened translated
  handed treated interpreted narrowed limited focused based picked selected matched mapped cross-checked cross-referenced broke split
  received encountered observed experienced reached waited paused held avoided overlooked confused apologised apologized
  gave went came brought presented provided prepared compiled derived normalised normalized aggregated requested understood
  died appreciated enjoyed liked thanked welcomed`);
/** Verbs that mean their action whatever their object is. Others, such as "merged", may tell of an edit. */
export const NEVER_AN_EDIT = wordSet(
  "uploaded downloaded reinstalled bought sold purchased booked rebooked unsubscribed escalated reassigned backfilled cordoned",
);
export const RUNNING = wordSet("ran reran re-ran run executed");
/** The same in the past as in an order: "Set the limit in config.yml". */
export const TENSELESS = wordSet("put set reset cut");

/** Headings and lead-ins under which nothing has happened yet. */
export const PLAN_HEADING =
  /\b(next|to-?dos?|plan|planned|proposed|proposal|recommend\w*|suggest\w*|remaining (work|steps|tasks)|follow-?ups?|not (done|yet|run)|options?|future|how to|usage|still to|left to|outstanding|acceptance|expected|goals?|objectives?|definition|criteria|to (do|test|verify|run|use|try))\b/i;
export const REPORT_AND_PLAN_HEADING =
  /^ (summary|results?|status|progress|changes|findings) (and|&|\/) | as (expected|planned) |(?<! not| be| expected| of) (results|done|completed) (: )?$/;
export const OUTPUT_HEADING = /\b(output|results?|printed|prints|returned|log|error|response|traceback|got)\b/i;

/** Verbs with which a file is spoken of as being there. */
export const EXISTING = wordSet(`
  is are was were has have contains holds lives live exists exist defines handles uses sets exports imports implements
  calls reads covers includes shows says see find found sits loads configures documents lists specifies already`);
export const NOT_YET_THERE = wordSet(
  "new missing absent nonexistent gone called named needs need such instead create add",
);
