import { lexicon, shares } from "./lexicon";
import type { Term } from "./terms";

export const SAME = 1;
export const SYNONYM = 0.85;
export const AKIN = 0.55;
export const ON_TOPIC = 0.4;

/** Words that begin with this many letters in common are taken as akin: "install" and "installer". */
const ROOT_LENGTH = 5;

/** The key under which akin words meet, or null for a short word. */
export function rootOf({ id }: Term): string | null {
  return id.length >= ROOT_LENGTH && !id.includes(" ") ? id.slice(0, ROOT_LENGTH) : null;
}

const isNumber = ({ id }: Term): boolean => id.charCodeAt(0) < 58;

/** "Std" for "standard", or "resi" for "residential". A word of the vocabulary abbreviates nothing. */
function isAbbreviation(short: Term, long: Term): boolean {
  if (short.id.length < 3 || short.id.length > 4 || long.id.length < 6 || lexicon().known.has(short.id)) return false;
  if (/[aeiou]/.test(short.id.slice(1))) return long.id.length >= short.id.length + 3 && long.id.startsWith(short.id);
  let at = 0;
  return [...short.id].every((letter) => (at = long.id.indexOf(letter, at) + 1) > 0);
}

function areAkin(a: Term, b: Term): boolean {
  if ((a.parts.length && a.parts.includes(b.id)) || (b.parts.length && b.parts.includes(a.id))) return true;
  if (a.id.charCodeAt(0) !== b.id.charCodeAt(0) || isNumber(a)) return false;
  const short = a.id.length <= b.id.length ? a : b;
  const long = short === a ? b : a;
  if (
    isAbbreviation(short, long) ||
    (long.id.endsWith("er") &&
      long.id.length <= short.id.length + 3 &&
      long.id.startsWith(short.id) &&
      short.id.length > 2)
  )
    return true;
  const shorter = Math.min(a.id.length, b.id.length);
  if (shorter < ROOT_LENGTH || a.parts.length || b.parts.length) return false;
  let common = 0;
  while (common < shorter && a.id.charCodeAt(common) === b.id.charCodeAt(common)) common++;
  return common >= ROOT_LENGTH && common >= shorter - 2;
}

/** "Reimbursement" is the noun of "reimburse". */
function isNounOf(noun: Term, verb: Term): boolean {
  return (
    noun.id.startsWith(verb.id) &&
    /^(e?ment|(at)?ion|[ae]nc)$|^[vw]al$/.test(noun.id.slice(verb.id.length - Number(noun.id.endsWith("al"))))
  );
}

/** How nearly two terms mean the same, from 0 to 1. */
export function likeness(a: Term, b: Term): number {
  if (!(a.bits & b.bits)) return 0;
  if (a.id === b.id) return SAME;
  if (a.synonymBits & b.synonymBits && shares(a.synonyms, b.synonyms)) return SYNONYM;
  if (areAkin(a, b)) return isNounOf(a, b) || isNounOf(b, a) ? SYNONYM : AKIN;
  const isOnTopic = (a.nearTopicBits & b.topicBits) !== 0 && shares(a.nearTopics, b.topics);
  return isOnTopic && !shares(a.contrasts, b.contrasts) ? ON_TOPIC : 0;
}

export function areOpposed(a: Term, b: Term): boolean {
  return (shares(a.contrasts, b.contrasts) || (isNumber(a) && isNumber(b))) && likeness(a, b) === 0;
}
