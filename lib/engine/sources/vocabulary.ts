import { entriesOf, wordSet } from "../vocabulary/word-table";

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
  entriesOf(`to turnover, pts point score, reb board, ast dime, blk rejection swat, fg shot shooting floor field, fgm shot shooting floor field,
    fga shot attempt shooting floor field, ft line stripe, ftm line stripe, fta line stripe, fg3 three arc deep, fg3m three arc deep, fg3a three arc deep,
    pf foul, qty unit, precip rain rainfall, precipitation rain rainfall, rain rainfall precipitation, rainfall rain precipitation, temp degree,
    max high peak, min low, high max maximum peak, low min minimum, stock inventory available, weight weigh, rbi drove`).map(
    (entry) => {
      const [short, ...words] = entry.split(/\s+/);
      return [short, words];
    },
  ),
);

/** Capitalised words that no source need hold: forms of address, legal endings, and the names of formats. */
export const NEEDS_NO_TRACE =
  wordSet(`mr mrs ms dr prof sir inc ltd llc plc corp co company the of and i ai api ceo cfo cto coo cmo vp hr it pr ok
  tv tvs am pm json csv pdf faq id internet wi fi wifi eps gaap yoy ytd fy usd eur gbp spring summer autumn fall winter`);

/** Names that stand for one another. */
export const SAME_NAMES = `us usa america american americans, uk britain british england english, france french, netherlands dutch holland,
  switzerland swiss, spain spanish, ireland irish, scotland scottish, wales welsh, denmark danish, greece greek, poland polish, china chinese,
  italy italian, thailand thai, sweden swedish, finland finnish, norway norwegian, turkey turkish, philippines filipino, gop republican republicans,
  al alabama, ak alaska, az arizona, ar arkansas, ca california calif, co colorado, ct connecticut, de delaware, fl florida, ga georgia, hi hawaii,
  id idaho, il illinois, in indiana, ia iowa, ks kansas, ky kentucky, la louisiana, me maine, md maryland, ma massachusetts, mi michigan,
  mn minnesota, ms mississippi, mo missouri, mt montana, ne nebraska, nv nevada, oh ohio, ok oklahoma, or oregon, pa pennsylvania, tn tennessee,
  tx texas, ut utah, vt vermont, va virginia, wa washington, wi wisconsin, wy wyoming, st street saint, ave avenue, rd road, blvd boulevard,
  dr drive, ln lane, hwy highway, ste suite, n north, s south, e east, w west, mt mount, gov governor, sen senator, rep representative,
  gen general, lt lieutenant, sgt sergeant, mon monday, tue tues tuesday, wed wednesday, thu thur thurs thursday, fri friday, sat saturday, sun sunday`;

/** Words that credit a figure to someone outside the text. */
export const ATTRIBUTING_WORDS = wordSet(
  "according source sources study survey research poll analysts analysis census",
);

/** A sentence with one of these does not say that its figures have been reached. */
export const FORWARD_WORDS =
  wordSet(`will would could may might should expect expects expected expecting anticipate anticipates anticipated anticipating
  foresee foresees forecast forecasts forecasted forecasting project projects projected projecting predict predicts predicted estimate estimates estimated
  guidance guided guides outlook plan plans planned planning aim aims aiming hope hopes goal goals target targets targeting seek seeks seeking intend intends
  propose proposes proposed potential want wants budget not never`);

/** Writers use these for one another: an offer's "rate" is its "price", and "10% off the price" its "discount". */
export const PRICING_WORDS = wordSet("price pricing cost fee rate charge premium subscription discount");

export const HOPING_WORDS = wordSet("toward towards aim aims aiming hope hopes hoping");
export const ACHIEVING_WORDS = wordSet("hit reached achieved delivered crossed passed topped closed posted");

/** Words that may be added to the name of a place without making it another. */
export const PLACE_WORDS = wordSet(
  "county city downtown uptown district region area state north south east west northern southern eastern western central dc",
);

/** Ordinary words that begin a name even at the start of a sentence: "Project Halcyon". */
export const NAME_OPENERS = wordSet("project operation program programme initiative model lake mount port fort new");

/** Words that open a sentence straight before a name, and are no part of it. */
export const SENTENCE_OPENERS =
  wordSet(`unlike despite amid among beyond besides behind inside outside near alongside meanwhile however moreover furthermore
  overall instead otherwise nevertheless therefore thus hence later earlier soon once unless whether neither several former fellow veteran rookie
  yesterday tomorrow tonight last next dear visit try choose pick buy meet ask compare consider take given per above below plus thanks`);
