import { phrases, wordMap, wordSet } from "../word-table";

/** Who "28 of us" and "900 of you" are. */
export const COUNTED_PRONOUNS = wordMap({ employee: "us", person: "you" });
/** "A 21-person publisher" counts staff, but "a 200-person waitlist" does not. */
export const GATHERINGS = wordSet("waitlist list class room table event audience community survey group");
export const EMPLOYERS = wordSet("team business company firm workforce staff crew agency studio");

/** These are staff only beside one of the phrases below. */
export const PEOPLE_NOUNS = wordSet("people folks humans professionals");
export const BEFORE_A_HEADCOUNT = phrases(
  "employ, employs, employing, employed, employs some, we are, we're, we're now, we are now, we're just, we were, team of, staff of, workforce of, crew of, company of, our, team is, team is now",
);
export const AFTER_A_HEADCOUNT = phrases(
  "work here, work for us, who work here, on staff, on the team, on our team, on this team, on the payroll, on our payroll, strong",
);
