import { entriesOf, wordMap, wordSet } from "./word-table";

function pairs(list: string): ReadonlyMap<string, string> {
  return new Map(entriesOf(list).map((pair) => pair.split(" ") as [string, string]));
}

/** Each pair is a form, then its stem. */
export const IRREGULAR_PAST = pairs(`sold sell, paid pay, spent spend, built build, gave give, given give, bought buy,
  brought bring, grew grow, grown grow, kept keep, held hold, lost lose, won win, sent send, ran run, seen see, saw see,
  fed feed, met meet, taught teach, drove drive, driven drive, flew fly, flown fly, lent lend, wrote write,
  written write, caught catch, began begin, begun begin, shrank shrink, fell fall, fallen fall, rose rise, risen rise,
  took take, taken take, drew draw, drawn draw, chose choose, chosen choose, slept sleep, stuck stick`);

export const IRREGULAR_FORMS = pairs(`children child, people person, men man, women woman, feet foot, teeth tooth,
  alumni alumnus, hrs hour, yrs year, mins minute, ads ad, ups up, ins in, evs ev, pts pt, monthly month, weekly week,
  daily day, yearly year, annual year, annually year, annum year, quarterly quarter, hourly hour, nightly night,
  mo month, yr year, wk week, founded founding, publicly public, globally global, actively active, directly direct`);

/** Function words that, with a capital, are names of plans and products. */
export const NAME_LIKE_WORDS = wordSet("plus go solid us");

/** Words that the rules would confuse with others: a rating is not a rate. */
export const OWN_STEMS = wordMap({
  booked: "booked",
  financing: "financing financed",
  backing: "backing backed",
  rating: "rating ratings rated",
  takings: "takings",
  marketing: "marketing",
  meeting: "meeting meetings",
  building: "building buildings",
  living: "living",
  state: "state states",
  use: "use uses used using",
  news: "news",
  listing: "listing listings",
  mile: "mile miles",
  plane: "plane planes",
  care: "care cared cares caring",
  site: "site sites",
  billing: "billing billings",
  series: "series",
});

/** Adjectives that may stand between a figure and its noun, and add nothing to it. */
export const FILLER_ADJECTIVES = wordSet(`
  proud happy pleased whopping staggering impressive incredible amazing remarkable solid healthy strong steady
  mere whole entire wonderful brilliant fantastic awesome lovely dedicated loyal talented passionate generous
  delightful beautiful fabulous extraordinary exceptional outstanding hardworking tireless curious ambitious
  inspiring lucky different separate unique real actual genuine glorious stunning proper nice good great big other
  such very`);

/** Words that say nothing of what a figure is about. */
export const FUNCTION_WORDS = wordSet(`${[...FILLER_ADJECTIVES].join(" ")}
  a an the this that these those it its they them their theirs he she him his her we us our ours you your yours i
  me my who whom whose which what whatever there here and or but nor so yet if then than as because while whereas
  although though when where how why of in on at to for from by with without into onto across through throughout
  during over under about around between among per via within after before since until against versus vs toward
  towards off out upon is are was were be been being am has have had having do does did done will would shall
  should can could may might must not no never we're we've we'll we'd i'm i've i'll i'd you're you've you'll you'd
  they're they've they'll isn't aren't wasn't weren't hasn't haven't hadn't don't doesn't didn't won't can't
  couldn't wouldn't shouldn't cannot let also just only even still already again ever really quite simply truly
  too both either all any some another each every same much many most together alone exactly exact
  precisely roughly nearly almost approximately least now today currently yes oh wow stand stands stood standing
  sit sits sat sitting hit hits hitting come comes came coming get gets got getting go goes went gone going put
  puts putting make makes made making remain remains remained remaining mean means meant become becomes became
  boast boasts boasting please thanks thank excited thrilled delighted steadily one ones thing things something
  plus including include includes included like respectively subject re way officially ended ending ends finished
  it'll he'll she'll there'll rather itself themselves ourselves yourself comparison context reference example instance fact course meanwhile however
  compared said says say told tell know think believe see look looks`);

/** They help to choose between facts, but cannot name one alone, and a sentence may leave them out. */
export const MINOR_WORDS =
  wordSet(`total overall average avg mean typical typically rate percent percentage pct share ratio size value level count number amount tally figure score time date name list
  ever lifetime cumulative combined next first last latest main primary base standard public official company business up down more less higher lower
  day week month quarter year period hour minute second grow growth increase rise gain add fall drop decline decrease reduction change improve jump climb
  goal target aim objective reach achieve take use run work serve support offer provide deliver bring keep hold help give carry cover operate close range start
  live current recent yoy own improvement meet need expect hope want step uptick backwards short shy ahead behind gap back left away above below`);

/** Phrases that count as one minor word. */
export const MINOR_PHRASES =
  "accounts for, land at, as well, do well, go well, net gain, net increase, add up, work out, average out, clock in, weigh in, good news, track record";

/** In a key, these only say that the value is a number. */
export const KEY_FILLERS = wordSet(
  "count num number no nr qty amount amt current cur stat metric kpi usd eur gbp cad aud ok approved only",
);

/** Nouns too general to show that a figure is about something else. */
export const GENERAL_NOUNS = wordSet(
  "person folk individual human neighbor soul company business team organization org brand firm name unit copy item mark milestone result number figure place",
);

export const FIRST_PERSON = wordSet("we our ours us we're we've we'll we'd my i i've i'm");

/** Common words, beyond the business vocabulary, that a capital letter does not make into a name. */
export const EVERYDAY_WORDS =
  wordSet(`hi hello dear hey best regards cheers sincerely warmly kind ask contact read visit yesterday tomorrow highlights lowlights asks note notes summary
  overview update updates news finance financial marketing operations operating engineering technology technical clinical medical creative executive general managing
  people talent communications design legal security compliance research development programs partnerships strategy regional national head chief board
  fresh real small large simple easy quick ready meet introducing announcing congratulations huge special everyone nobody everything nothing want need let's`);

/** Before an underscore, these only file a key under a section. */
export const SECTION_PREFIXES = wordSet("co org corp fin ops hr spec specs mkt mktg biz gen misc");
/** Before a dot, these do too. */
export const SECTIONS = wordSet(
  `${[...SECTION_PREFIXES].join(" ")} finance financials operations metrics kpis stats facts general about marketing traction performance impact business`,
);
