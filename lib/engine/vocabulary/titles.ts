import { PhraseTable, wordSet } from "./word-table";

/** Each job title under its short form. */
export const TITLES = PhraseTable.of({
  ceo: "ceo, chief executive, chief executive officer, chief exec",
  cto: "cto, chief technology officer, chief technical officer",
  cfo: "cfo, chief financial officer, chief finance officer",
  coo: "coo, chief operating officer, chief operations officer",
  cmo: "cmo, chief marketing officer, chief medical officer",
  cro: "cro, chief revenue officer, chief risk officer",
  cpo: "cpo, chief product officer, chief people officer",
  cio: "cio, chief information officer, chief investment officer",
  ciso: "ciso, chief information security officer, chief security officer",
  cco: "cco, chief commercial officer, chief customer officer, chief compliance officer, chief creative officer, chief clinical officer, chief credit officer",
  founder: "founder, co founder, cofounder, founders, co founders, cofounders, founding partner",
  md: "managing director",
  gm: "gm, general manager",
  ed: "executive director, exec director",
  chair:
    "chair, chairman, chairwoman, chairperson, board chair, chair of the board, chairman of the board, board president",
  president: "president",
  owner: "owner, co owner, proprietor",
  counsel: "general counsel",
});

/** Titles that a field completes: "VP of Sales", "Clinical Director". */
export const RANKS = PhraseTable.of({
  vp: "vp, svp, evp, vice president, senior vice president",
  head: "head, lead, leader, boss",
  director: "director",
  chief: "chief, officer",
  manager: "manager, coordinator, supervisor, account executive",
  staff:
    "engineer, designer, scientist, analyst, architect, researcher, brewer, brewmaster, chef, veterinarian, vet, producer, consultant, recruiter, coach, trainer, instructor, treasurer, secretary, controller, principal, dean, editor, dentist, physiotherapist, specialist",
});

/** Ranks that people use for one another. */
export const SENIOR_RANKS = wordSet("vp head director chief");

export const FIELD_OF_CHIEF: Readonly<Record<string, string>> = {
  cto: "technology",
  cfo: "finance",
  coo: "operations",
  cmo: "marketing",
  cro: "revenue",
  cpo: "product",
  ciso: "security",
  cio: "information",
  cco: "commercial",
};

/** Words of a title, by their stems' openings, that name no field: "Senior", "Interim". */
export const NOT_A_FIELD = /^(senior|interim|group|global|new)/;

/** After one of these, even an uncommon word may open a title: "our Cryogenics Lead". */
export const BEFORE_A_TITLE = wordSet(", our its the as a");

/** "Ines Abara, who is now our CEO". */
export const BETWEEN_NAME_AND_TITLE = wordSet(
  ", ( | – — - • our its the is as who a an company new own serves has been joins joined was will be organization organisation group firm charity business trust brand studio agency now",
);

/** "Our CEO, Dr. Ines Abara". */
export const BETWEEN_TITLE_AND_NAME = wordSet(", : dr . is");

/** "Founder and CEO". */
export const JOB_JOINS = wordSet("and & / , -");

/** "CFO at Marlow Foods". */
export const BEFORE_AN_EMPLOYER = wordSet("at of , with for");

/** "Your CFO" and "a CFO" are not the company's. */
export const BEFORE_ANOTHERS_TITLE = wordSet("your their a an");
