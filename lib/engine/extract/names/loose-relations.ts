import { hasWord, lowerAt, type Token } from "../../text/token";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import {
  BEFORE_A_PLACE,
  COMPANY_ENDINGS,
  NOT_OURS,
  RELATION_NEARBY,
  STAFF_CUES,
  USING_VERBS,
  type Relation,
} from "../../vocabulary/names";
import { isCommonWord } from "../../words/terms";
import type { Mention } from "./mentions";
import type { Reading } from "../reading";

const FARTHEST_CUE = 5;

const isOurName = ({ meaning: [{ kind }] }: Reading["names"][number]): boolean =>
  kind === "company" || kind === "product";

function endsLikeCompany(tokens: readonly Token[], { from, to }: Mention): boolean {
  return to - from > 1 && COMPANY_ENDINGS.has(tokens[to - 1].lower);
}

/** "DockView", "Vellacourt Insights". */
function looksLikeProduct({ tokens, names }: Reading, { from, to }: Mention): boolean {
  const owner = names.find((name) => name.to === from && name.meaning[0].kind === "company");
  if (!owner || to - from > 2) return false;
  return tokens[from - 1].possessive
    ? /^[A-Z][a-z]+[A-Z]/.test(tokens[from].text)
    : !COMPANY_ENDINGS.has(tokens[to - 1].lower) && hasWord(tokens, FIRST_PERSON, 0, owner.from);
}

/**
 * The relation of an unknown name that no set phrase introduces. It takes a sentence about the company, and a word for
 * the relation close by: "We count Mayo Clinic among our users".
 */
export function looseRelation(reading: Reading, name: Mention, mayBePerson: boolean): Relation | "staff" | null {
  const { tokens, names } = reading;
  const { from, to } = name;
  if (looksLikeProduct(reading, name)) return "product";
  const namesUs = names.some(isOurName);
  if ((!namesUs && !hasWord(tokens, FIRST_PERSON)) || NOT_OURS.occursIn(tokens, 0, from)) return null;
  if (mayBePerson && (STAFF_CUES.before(tokens, from) ?? STAFF_CUES.at(tokens, to))) return "staff";
  const isCompany = endsLikeCompany(tokens, name);
  const isPlace = !isCompany && BEFORE_A_PLACE.has(lowerAt(tokens, from - 1));
  const isCoined = !tokens
    .slice(from, to)
    .every(({ lower, text }) => isCommonWord(lower) || text === text.toUpperCase());
  if (isPlace || (!isCompany && (!isCoined || mayBePerson))) return null;
  const reach = isCompany ? FARTHEST_CUE : 1;
  const cue =
    RELATION_NEARBY.within(tokens, to, to + reach + 2).find(
      (each) => each.from - to < reach + Number(lowerAt(tokens, to) === "-"),
    ) ??
    RELATION_NEARBY.within(tokens, from - reach - 1, from).findLast(
      (each) => from - each.to < reach && (isCompany || each.to - each.from > 1),
    );
  if (cue) return cue.meaning;
  return isCompany && namesUs && hasWord(tokens, USING_VERBS) ? "customer" : null;
}
