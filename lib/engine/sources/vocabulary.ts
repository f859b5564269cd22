import { MONTH_NAMES } from "../values/calendar";
import { WEEKDAYS } from "../vocabulary/non-claims";
import { entriesOf, PhraseTable, wordSet } from "../vocabulary/word-table";

/** In a heading, these give the unit or the scale, and say nothing of the subject. */
export const UNIT_WORDS =
  wordSet(`thousand thousands million millions billion billions k m mn bn usd eur gbp musd meur kusd dollars
  euros unaudited except amount amounts count num number qty pct percent percentage fiscal`);

/** Words before a name that show it is not the one whom the sentence is about. */
export const OBLIQUE_CUES = wordSet(
  "against over versus vs than unlike behind past beat beats beating defeated defeating like to in on at for of from by with under near",
);

/** Words after a figure that give it to the name which follows: "25 points from Okell". */
export const OWNER_CUES = wordSet("from by for in on at of");

/** Short forms that neither begin their word, nor are its consonants or its initials. */
export const SHORT_FORMS: ReadonlyMap<string, string[]> = new Map(
  entriesOf(`to turnover, tov turnover, oreb offensive, dreb defensive, pts point score, reb board, ast dime, blk rejection swat, fg shot shooting floor field, fgm shot shooting floor field,
    fga shot attempt shooting floor field, ft line stripe, ftm line stripe, fta line stripe, fg3 three arc deep, fg3m three arc deep, fg3a three arc deep,
    sog shot, sot target, sv save stop stopped, saves stop stopped, pim penalty, yc yellow booking, bb walk, so strikeout fanned, pax passenger,
    pf foul, qty unit, precip rain rainfall, precipitation rain rainfall, rain rainfall precipitation, rainfall rain precipitation, temp degree,
    max high peak, min low minute, mp minute, qtr quarter period, high max maximum peak, low min minimum, stock inventory available, weight weigh, rev earn, px price, rbi drove`).map(
    (entry) => {
      const [short, ...words] = entry.split(/\s+/);
      return [short, words];
    },
  ),
);

/** Capitalised words that no source need hold: forms of address, legal endings, and initials that are common nouns. */
export const NEEDS_NO_TRACE =
  wordSet(`mr mrs ms dr prof sir inc ltd llc plc corp co company the of and i ai api ceo cfo cto coo cmo vp hr it pr ok
  tv tvs am pm json csv pdf faq id internet wi fi wifi eps gaap non yoy ytd fy usd eur gbp spring summer autumn fall winter
  ids hvac covid phd mba md lgbt lgbtq icu er dna hiv suv ev gps atm vip diy bbq roi kpi kpis crm erp seo saas b2b b2c ipo gdp sms
  r d q k ot ram cpu gpu ssd usb hd led lcd vpn ux ui ar vr iot sla nda mri ct ac ebitda ebit capex opex cpi apr`);

/** Names that stand for one another. */
export const SAME_NAMES = `us usa america american americans, uk britain british england english, france french, netherlands dutch holland,
  switzerland swiss, spain spanish, ireland irish, scotland scottish, wales welsh, denmark danish, greece greek, poland polish, china chinese,
  italy italian, thailand thai, sweden swedish, finland finnish, norway norwegian, turkey turkish, philippines filipino, gop republican republicans,
  al alabama, ak alaska, az arizona, ar arkansas, ca california calif, co colorado, ct connecticut, de delaware, fl florida, ga georgia, hi hawaii,
  id idaho, il illinois, in indiana, ia iowa, ks kansas, ky kentucky, la louisiana, me maine, md maryland, ma massachusetts, mi michigan,
  mn minnesota, ms mississippi, mo missouri, mt montana, ne nebraska, nv nevada, oh ohio, ok oklahoma, or oregon, pa pennsylvania, tn tennessee,
  tx texas, ut utah, vt vermont, va virginia, wa washington, wi wisconsin, wy wyoming, st street saint, ave avenue, rd road, blvd boulevard,
  dr drive, ln lane, hwy highway, ste suite, n north northern, s south southern, e east eastern, w west western, mt mount, gov governor, sen senator, rep representative,
  gen general, col colonel, capt captain, maj major, adm admiral, cmdr commander, det detective, insp inspector,
  supt superintendent, cllr councillor, rev reverend, lt lieutenant, sgt sergeant, mon monday, tue tues tuesday, wed wednesday, thu thur thurs thursday, fri friday, sat saturday, sun sunday`;

/** Words that credit a figure to someone outside the text. */
export const ATTRIBUTING_WORDS = wordSet(
  "according source sources study survey research poll analysts analysis census",
);

/** A sentence with one of these does not say that its figures have been reached. */
export const FORWARD_WORDS =
  wordSet(`will would could may might should expect expects expected expecting anticipate anticipates anticipated anticipating
  see sees foresee foresees forecast forecasts forecasted forecasting project projects projected projecting predict predicts predicted estimate estimates estimated
  guidance guide guided guides guiding outlook plan plans planned planning aim aims aiming hope hopes goal goals target targets targeting seek seeks seeking intend intends
  propose proposes proposed potential want wants ask asks asked request requests requested offer offers offered budget not never`);

/** What is paid or asked for something, whatever it is. */
export const OUTLAY_WORDS = wordSet(
  "price pricing cost fee rate charge premium subscription discount budget spend expense grant",
);

export const HOPING_WORDS =
  wordSet(`toward towards aim aims aiming hope hopes hoping goal goals target targets targeting ambition
  objective plan plans planning intend intends expect expects expected expecting anticipate anticipates forecast forecasts projected guidance track`);
export const ACHIEVING_WORDS = wordSet("hit reached achieved delivered crossed passed topped closed posted");

/** Words that may be added to the name of a place without making it another. */
export const PLACE_WORDS = wordSet(
  "county city downtown uptown district region area state north south east west northern southern eastern western central dc school high academy college university hospital airport station hotel street avenue government",
);

/** Ordinary words that begin a name even at the start of a sentence: "Project Halcyon". */
export const NAME_OPENERS = wordSet("project operation program programme initiative model lake mount port fort new");

/** Words that open a sentence straight before a name, and are no part of it. */
export const SENTENCE_OPENERS =
  wordSet(`unlike despite amid among beyond besides behind inside outside near alongside meanwhile however moreover furthermore
  overall instead otherwise nevertheless therefore thus hence later earlier soon once unless whether neither several former fellow veteran rookie
  yesterday tomorrow tonight last next dear visit try choose pick buy meet ask compare consider take given per above below plus thanks`);

/** Nouns that a summary puts in place of a narrower one: "58 workers" for "58 drivers". */
export const BROAD_NOUNS = wordSet(`individual participant worker resident member victim other item piece case instance
  vehicle device machine location site facility product type kind`);

/** Words that a report uses for one another, beyond the synonyms that name a company's facts. */
export const PARAPHRASES = `profit income earnings eps, margin profitability, dividend payout distribution, forecast guidance outlook,
  labor staffing wage payroll, traffic visit, killed dead death died fatality lives, injured wounded injury hurt, charge count,
  opened opening, closed closure, sentence prison imprisonment jail, international overseas foreign outside abroad,
  budget expenditure capex spend, valuation value worth, buyback repurchase, debt borrowing, purchase acquisition takeover, discount off, contract term agreement deal,
  trial pilot, investor client, incentive subsidy grant, store shop supermarket outlet branch, ship vessel tanker, flight service, participation response turnout, dropout attrition churn,
  inflation price, passenger traveller traveler, consumption usage use, online ecommerce digital, bill cost spend, ball delivery,
  broadcast programme show, deployment rollout setup onboarding implementation, birth baby born, airline carrier, insurer carrier, game match fixture appearance, ad advert commercial spot, route destination, goal score, opex cost expense, attendance att fan crowd spectator, athlete competitor, visitors away, hosts home, rebound board, win won victory, loss lost defeat`;

/** After a figure, these make it the distance between two others. */
export const GAP_WORDS = wordSet(
  "win victory loss defeat lead margin gap ahead behind clear more fewer less longer shorter",
);

/** Between two figures, these set one against the other. */
export const COMPARING_WORDS = wordSet("to against versus vs than compared");

/** The columns that an ordinal may be about. */
export const RANK_WORDS = wordSet("rank ranking position pos place standing seed");

/** The vocabulary knows these as words of business, but they are names all the same. */
export const BRANDS = wordSet(
  "google yelp trustpilot tripadvisor glassdoor capterra instagram linkedin tiktok facebook youtube twitter discord android ios",
);

/** Nouns that often open a sentence, and that no ending marks as ordinary words. */
export const OPENING_NOUNS =
  wordSet(`demand supply output input trade volume momentum interest control progress effort focus
  labor labour freight fuel food wine weather snow wind heat fire smoke flood water health crime violence debate talk
  police congress parliament court counsel government media press public youth staff menswear womenswear footwear apparel
  hardware software equipment research feedback dessert breakfast lunch dinner brunch takeout delivery decor atmosphere
  tension concern anger fear doubt hope relief success failure damage unrest turnout credit equity inventory liquidity`);

/** Function words that may head a column. */
export const VERBS_AND_NOUNS = wordSet("hits mean");

/** Things that are known by their numbers. */
export const NUMBERED_THINGS =
  wordSet(`store route line ward district precinct unit room lot plot site zone batch round lap week
  floor gate cohort sprint episode stage hole station machine turbine well block grade flight`);

export const CALENDAR_WORDS: ReadonlySet<string> = new Set([
  ...WEEKDAYS,
  ...MONTH_NAMES.map((name) => name.toLowerCase()),
]);

export const BEFORE_A_VERB = wordSet("will would could can may should might must we i they you he she it who");

/** Verbs that only join a subject to its figure, and so name nothing. */
export const LINKING_VERBS =
  wordSet(`take takes taking make makes made making run runs running stand stands standing stood sit sits
  come comes coming came go goes going went get gets getting got give gives giving bring brings bringing hold holds holding
  reach reaches reaching hit hits remain remains remaining stay stays include includes including offer offers offering
  provide provides providing feature features featuring cover covers covering say says saying note notes noting
  mention mentions explain explains highlight highlights propose proposes suggest suggests recommend recommends
  expect expects expecting anticipate anticipates see sees start starts starting represent represents representing
  totals totaling totalling amounts reports reporting posts adds adding receive receives receiving carry carries`);

/** What may stand between a negation and the figure that it denies. */
export const BEFORE_THE_DENIED =
  wordSet(`at to near close have has had yet quite even actually reach reached hit made make
  achieve achieved cross crossed pass passed raise raised save saved the our a an`);

export const SUPPOSING_WORDS = wordSet("if unless why");

/** Before a figure, these make it the one that another is measured against. */
export const LOOKING_BACK = PhraseTable.of({
  back: `versus, vs, against, compared with, compared to, instead of, rather than, used to, previously, formerly,
    originally, normally, usually, regularly, regular price, list price, up from, down from, ( was`,
});

/** Beside a figure, these make it the distance between two others, though nothing has moved. */
export const SAVING_WORDS = wordSet(
  "off save saves saved saving savings discount cheaper dearer higher lower below above",
);

/** What a source's list may be a list of, though its own words do not say so. */
export const LISTED_THINGS = wordSet(
  "plan package option tier level product model service feature benefit version bundle offer policy solution module step",
);

/** With one of these, a sentence may be giving the value that another has replaced. */
export const FORMER_WORDS = wordSet(`previous previously prior earlier former formerly initial initially originally old
  before last ago had once from than compared`);

/** These mark the price before an offer, or the state before a change. */
export const STANDING_WORDS = wordSet(
  "list lists standard usual usually normal normally regular retail retails present current currently today existing original",
);
export const OFFERING_WORDS = wordSet(`offer offers offered offering quote quotes quoted propose proposes proposed
  recommend recommends suggest suggests discounted reduced special bulk`);

/** These carry a name over from the sentence before. */
export const PRONOUNS = wordSet("he she it they his her its their");
