import { hasWord, lowerAt, pastHyphen, type Token } from "../../text/token";
import { FIRST_PERSON, FUNCTION_WORDS } from "../../vocabulary/grammar";
import { BEFORE_A_ROLE, BEFORE_A_VERB, BEFORE_EXAMPLES, OURS } from "../../vocabulary/name-cues";
import {
  BEFORE_A_LIST,
  PRODUCT_NOUNS,
  RELATION_AFTER,
  RELATION_BEFORE,
  RELATION_NOUNS,
  USING_VERBS,
  type Relation,
} from "../../vocabulary/names";
import type { PhraseMatch } from "../../vocabulary/word-table";
import type { Reading } from "../reading";
import { relationOfFellows } from "./lists";
import { isCompanyOrProduct, isOurCompany, type Mention } from "./mention";

export interface ListRelation {
  /** By the words around the list. */
  stated: Relation | null;
  /** By a known name in it. */
  implied: Relation | null;
}

/** A cue is looked for this many words or phrases from its name. */
const CUE_REACH = 4;
const FARTHEST_OBJECT = 7;
const LONGEST_LEAD = 12;

/** "Customers from Ohio" and "clients with Slack" do not name customers; "your customers" are not ours. */
function introducesNames(tokens: readonly Token[], cue: PhraseMatch<Relation>, from: number): boolean {
  const next = cue.to < from ? tokens[cue.to].lower : "";
  if (/^(your|their)$/.test(lowerAt(tokens, cue.from - 1)) || next === "from" || next === "with") return false;
  return next === "at" ? cue.meaning === "partner" : next !== "to" || cue.meaning === "certification";
}

/** "Our newest customer, Brenmoor", "our scheduling app, DockView". */
function relationInApposition(tokens: readonly Token[], comma: number): Relation | null {
  if (lowerAt(tokens, comma) !== ",") return null;
  const noun = lowerAt(tokens, comma - 1);
  if (PRODUCT_NOUNS.has(noun) && hasWord(tokens, OURS, comma - 4, comma - 1)) return "product";
  const namesOne = !noun.endsWith("s") || lowerAt(tokens, 0) === "one";
  if (!namesOne || !hasWord(tokens, OURS, comma - 5, comma)) return null;
  return RELATION_BEFORE.before(tokens, comma)?.meaning ?? null;
}

/** "Companies like…", "hospitals such as…", in a sentence about who relies on the company. */
function relationOfExamples(tokens: readonly Token[], from: number): Relation | null {
  if (!BEFORE_EXAMPLES.before(tokens, from)) return null;
  const earlier = RELATION_BEFORE.within(tokens, 0, from).at(-1);
  if (earlier && earlier.meaning !== "product") return earlier.meaning;
  return hasWord(tokens, USING_VERBS) && hasWord(tokens, FIRST_PERSON) ? "customer" : null;
}

function relationBefore(tokens: readonly Token[], name: number): Relation | null {
  const from = name - Number(lowerAt(tokens, name - 1) === "the" && lowerAt(tokens, name - 2) === ",");
  const apposed = relationInApposition(tokens, from - 1);
  if (apposed) return apposed;
  for (let at = from, turns = 0; turns < CUE_REACH; turns++) {
    const cue = RELATION_BEFORE.before(tokens, at);
    if (cue) return introducesNames(tokens, cue, from) ? cue.meaning : null;
    const filler = BEFORE_A_LIST.before(tokens, at);
    if (filler) at = filler.from;
    else if (at < from && lowerAt(tokens, at - 1) === ",") at--;
    else break;
  }
  return relationOfExamples(tokens, from);
}

/** The noun is no modifier: "our customer success lead" is a person. */
function endsNounPhrase(tokens: readonly Token[], at: number): boolean {
  return !tokens[at].possessive && (tokens[at + 1]?.kind !== "word" || FUNCTION_WORDS.has(tokens[at + 1].lower));
}

/** "Halcyon as an imagery partner", "Halcyon, our newest client". */
function roleAfter(tokens: readonly Token[], to: number): Relation | null {
  const opener = BEFORE_A_ROLE.at(tokens, to);
  if (!opener) return null;
  for (let at = opener.to; at < opener.to + CUE_REACH && tokens[at]?.kind === "word"; at++) {
    const relation = RELATION_NOUNS.get(tokens[at].lower);
    if (relation) return endsNounPhrase(tokens, at) ? relation : null;
    if (FUNCTION_WORDS.has(tokens[at].lower)) break;
  }
  return null;
}

/** "…relies on us", "…runs DockView". */
function hasUsAsObject({ tokens, names }: Reading, verb: number): boolean {
  if (/^(us|our)$/.test(lowerAt(tokens, verb + 1)) || /^(us|our)$/.test(lowerAt(tokens, verb + 2))) return true;
  return names.some(
    ({ from, meaning }) => from > verb && from <= verb + FARTHEST_OBJECT && isCompanyOrProduct(meaning),
  );
}

function relationAfter(reading: Reading, to: number): Relation | null {
  const { tokens } = reading;
  const role = roleAfter(tokens, to);
  if (role) return role;
  const next = pastHyphen(tokens, to);
  for (let at = next; at < to + CUE_REACH; at++) {
    const cue = RELATION_AFTER.at(tokens, at);
    // "Halcyon-certified" names a standard, and "Halcyon is certified" does not.
    if (cue) return cue.meaning === "certification" && at > next ? null : cue.meaning;
    if (USING_VERBS.has(lowerAt(tokens, at))) return hasUsAsObject(reading, at) ? "customer" : null;
    if (!BEFORE_A_VERB.has(lowerAt(tokens, at))) break;
  }
  return null;
}

/** The list opens its line, and either fills it or has a known name. */
function standsAsItem(tokens: readonly Token[], list: readonly Mention[]): boolean {
  return list[0].from <= 1 && (tokens.length - list.at(-1)!.to <= 1 || list.some(({ known }) => known.length));
}

/** A bulleted name, or a line of names, takes its relation from the line that introduces it. */
function relationOfLead({ sentence, tokens }: Reading, list: readonly Mention[]): Relation | null {
  const headingAbove = sentence.previous === sentence.heading ? sentence.heading : null;
  const lead = (sentence.lead ?? headingAbove)?.tokens;
  if (!lead || lead.length > LONGEST_LEAD || sentence.paragraph.kind === "row" || !standsAsItem(tokens, list))
    return null;
  const cue = RELATION_BEFORE.within(lead).at(-1);
  if (!cue) return null;
  // "Our investors" introduces a list of them; "Investor update" does not.
  const endsLead = lead.slice(cue.to).every(({ kind }, i) => kind === "mark" || BEFORE_A_LIST.at(lead, cue.to + i));
  return endsLead ? cue.meaning : null;
}

function statedRelation(reading: Reading, list: readonly Mention[]): Relation | null {
  const { tokens } = reading;
  const { from } = list[0];
  const { to } = list.at(-1)!;
  if (lowerAt(tokens, from - 1) === "our" && PRODUCT_NOUNS.has(lowerAt(tokens, to))) return "product";
  return relationBefore(tokens, from) ?? relationAfter(reading, to) ?? relationOfLead(reading, list);
}

export function relationOfList(reading: Reading, list: readonly Mention[]): ListRelation {
  if (isOurCompany(list[0])) return { stated: null, implied: null };
  return { stated: statedRelation(reading, list), implied: relationOfFellows(reading.tokens, list) };
}
