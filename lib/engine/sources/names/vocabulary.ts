import { wordSet } from "../../vocabulary/word-table";

/** What a person may be introduced as, beyond a company's job titles. */
export const ROLES =
  wordSet(`president governor mayor minister secretary senator sen rep councillor councilman councilwoman judge justice
  prosecutor attorney lawyer auditor inspector detective sergeant officer sheriff commissioner chief chair chairman chairwoman director
  executive manager founder owner head leader spokesman spokeswoman spokesperson coach captain skipper striker goalkeeper champion host
  author editor analyst economist researcher scientist resident driver advocate superintendent principal dean colleague curator
  treasurer bookkeeper accountant engineer teacher nurse doctor chef trainer consultant representative`);

/** A person's name follows these, where a letter or a call opens or closes. */
export const COURTESIES = wordSet("dear hi hello thanks morning afternoon regards sincerely");

/** Words that make a name an organisation's, beyond the endings of a company's. */
export const BODIES = wordSet(`works mills plastics products services therapy rehab district department ministry agency
  authority party committee commission board alliance club united society library museum court police cooperative management`);

export const WITHIN = wordSet("in near across throughout outside");

/** A name straight before one of these is where it is: "the Dayton plant". */
export const SITES = wordSet(
  "plant factory site depot warehouse office branch shop store campus facility mill region area market",
);

/** Those that tie a name to the words before it. */
export const NAME_PREPOSITIONS = wordSet("in at from to of with for by on as into off near until through");
