import { isInCapitals } from "../../text/capitals";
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
import type { Reading } from "../reading";
import { isCompanyOrProduct, type Mention } from "./mention";

const FARTHEST_CUE = 5;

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

/** One of its words is neither an everyday one nor an acronym. */
function isCoined(tokens: readonly Token[], { from, to }: Mention): boolean {
  for (let at = from; at < to; at++) if (!isCommonWord(tokens[at].lower) && !isInCapitals(tokens[at])) return true;
  return false;
}

/** A name that is not plainly a company's needs its cue right beside it, and a whole phrase if the cue comes first. */
function relationNearby(tokens: readonly Token[], { from, to }: Mention, isCompany: boolean): Relation | null {
  const reach = isCompany ? FARTHEST_CUE : 1;
  const reachAfter = reach + Number(lowerAt(tokens, to) === "-");
  const after = RELATION_NEARBY.within(tokens, to, to + reach + 2).find((cue) => cue.from - to < reachAfter);
  if (after) return after.meaning;
  const before = RELATION_NEARBY.within(tokens, from - reach - 1, from);
  return before.findLast((cue) => from - cue.to < reach && (isCompany || cue.to - cue.from > 1))?.meaning ?? null;
}

/**
 * The relation of an unknown name that no set phrase introduces. It takes a sentence about the company, and a word for
 * the relation close by: "We count Mayo Clinic among our users".
 */
export function looseRelation(reading: Reading, name: Mention, mayBePerson: boolean): Relation | "staff" | null {
  const { tokens, names } = reading;
  const { from, to } = name;
  if (looksLikeProduct(reading, name)) return "product";
  const namesUs = names.some(({ meaning }) => isCompanyOrProduct(meaning));
  if ((!namesUs && !hasWord(tokens, FIRST_PERSON)) || NOT_OURS.occursIn(tokens, 0, from)) return null;
  if (mayBePerson && (STAFF_CUES.before(tokens, from) ?? STAFF_CUES.at(tokens, to))) return "staff";
  if (endsLikeCompany(tokens, name))
    return relationNearby(tokens, name, true) ?? (namesUs && hasWord(tokens, USING_VERBS) ? "customer" : null);
  const isPlace = BEFORE_A_PLACE.has(lowerAt(tokens, from - 1));
  return isPlace || mayBePerson || !isCoined(tokens, name) ? null : relationNearby(tokens, name, false);
}
