import { hasWord, lowerAt, pastHyphen, type Token } from "../../text/token";
import { FIRST_PERSON, FUNCTION_WORDS } from "../../vocabulary/grammar";
import {
  BEFORE_A_LIST,
  PRODUCT_NOUNS,
  RELATION_AFTER,
  RELATION_BEFORE,
  RELATION_NOUNS,
  RELATION_OF_KEY,
  USING_VERBS,
  type Relation,
} from "../../vocabulary/names";
import { PhraseTable, phrases, wordSet, type PhraseMatch } from "../../vocabulary/word-table";
import type { Mention } from "./mentions";
import type { Reading } from "../reading";

const LIST_JOINS = wordSet(", and & or • | / ; the alongside plus");
const OURS = wordSet("our its new newest latest");
const EXAMPLES = phrases("like, including, such as, among them");
const BEFORE_A_ROLE = PhraseTable.of({
  found: "as a, as an, as our, is our, is now our, are our, became our, has become our, joins as a, joined as a",
});
BEFORE_A_ROLE.add([",", "our"], "found");
const AUXILIARIES = wordSet(
  "both all already now have has also just recently officially each who is are was were will",
);
const RELATIONS = new Set<string>(RELATION_OF_KEY.values());

/** Names joined into one list: "A, B and C". */
export function listsOf(tokens: readonly Token[], names: readonly Mention[]): Mention[][] {
  const lists: Mention[][] = [];
  for (const name of names) {
    const last = lists.at(-1)?.at(-1);
    const joined =
      last &&
      name.from > last.to &&
      name.from - last.to <= 3 &&
      tokens.slice(last.to, name.from).every(({ lower }) => LIST_JOINS.has(lower));
    if (joined && last.known[0]?.kind !== "company" && name.known[0]?.kind !== "company") lists.at(-1)!.push(name);
    else lists.push([name]);
  }
  return lists;
}

/** "Customers from Ohio" and "clients with Slack" do not name customers; "your customers" are not ours. */
function introducesNames(tokens: readonly Token[], cue: PhraseMatch<Relation>, from: number): boolean {
  const next = cue.to < from ? tokens[cue.to].lower : "";
  if (/^(your|their)$/.test(lowerAt(tokens, cue.from - 1)) || next === "from" || next === "with") return false;
  return next === "at" ? cue.meaning === "partner" : next !== "to" || cue.meaning === "certification";
}

function relationBefore(tokens: readonly Token[], name: number): Relation | null {
  const from = name - Number(lowerAt(tokens, name - 1) === "the" && lowerAt(tokens, name - 2) === ",");
  // "Our newest customer, Brenmoor".
  const apposed =
    lowerAt(tokens, from - 1) === "," && hasWord(tokens, OURS, from - 6, from - 1)
      ? RELATION_BEFORE.before(tokens, from - 1)
      : null;
  if (
    lowerAt(tokens, from - 1) === "," &&
    PRODUCT_NOUNS.has(lowerAt(tokens, from - 2)) &&
    hasWord(tokens, OURS, from - 5, from - 2)
  )
    return "product";
  if (apposed && (!tokens[from - 2].lower.endsWith("s") || lowerAt(tokens, 0) === "one")) return apposed.meaning;
  for (let at = from, turns = 0; turns < 4; turns++) {
    const cue = RELATION_BEFORE.before(tokens, at);
    if (cue) return introducesNames(tokens, cue, from) ? cue.meaning : null;
    const filler =
      BEFORE_A_LIST.before(tokens, at) ?? (at < from && lowerAt(tokens, at - 1) === "," ? { from: at - 1 } : null);
    if (!filler) break;
    at = filler.from;
  }
  // "Companies like…", "hospitals such as…", in a sentence about who relies on the company.
  if (!EXAMPLES.before(tokens, from)) return null;
  const earlier = RELATION_BEFORE.within(tokens, 0, from).at(-1);
  if (earlier && earlier.meaning !== "product") return earlier.meaning;
  return hasWord(tokens, USING_VERBS) && hasWord(tokens, FIRST_PERSON) ? "customer" : null;
}

/** "Halcyon as an imagery partner", "Halcyon, our newest client". */
function roleAfter(tokens: readonly Token[], to: number): Relation | null {
  const opener = BEFORE_A_ROLE.at(tokens, to);
  if (!opener) return null;
  for (let at = opener.to; at < opener.to + 4 && tokens[at]?.kind === "word"; at++) {
    const relation = RELATION_NOUNS.get(tokens[at].lower);
    // "Our customer success lead" is a person.
    if (relation)
      return !tokens[at].possessive && (tokens[at + 1]?.kind !== "word" || FUNCTION_WORDS.has(tokens[at + 1].lower))
        ? relation
        : null;
    if (FUNCTION_WORDS.has(tokens[at].lower)) break;
  }
  return null;
}

function relationAfter(reading: Reading, to: number): Relation | null {
  const { tokens, names } = reading;
  const role = roleAfter(tokens, to);
  if (role) return role;
  for (let at = pastHyphen(tokens, to); at < to + 4; at++) {
    const cue = RELATION_AFTER.at(tokens, at);
    if (cue) return cue.meaning === "certification" && at > pastHyphen(tokens, to) ? null : cue.meaning;
    if (USING_VERBS.has(lowerAt(tokens, at))) {
      const isOurs =
        names.some(({ from, meaning }) => from > at && from < at + 8 && /^(company|product)$/.test(meaning[0].kind)) ||
        /^(us|our)$/.test(lowerAt(tokens, at + 1)) ||
        /^(us|our)$/.test(lowerAt(tokens, at + 2));
      return isOurs ? "customer" : null;
    }
    if (!AUXILIARIES.has(lowerAt(tokens, at)) && lowerAt(tokens, at) !== ",") break;
  }
  return null;
}

/** A bulleted name, or a line of names, takes its relation from the line that introduces it. */
function relationOfLead({ sentence, tokens }: Reading, list: readonly Mention[]): Relation | null {
  const lead = (sentence.lead ?? sentence.heading)?.tokens;
  if (
    !lead ||
    sentence.paragraph.kind === "row" ||
    lead.length > 12 ||
    list[0].from > 1 ||
    (tokens.length - list.at(-1)!.to > 1 && !list.some(({ known }) => known.length))
  )
    return null;
  const cue = sentence.lead || sentence.previous === sentence.heading ? RELATION_BEFORE.within(lead).at(-1) : undefined;
  // "Our investors" introduces a list of them; "Investor update" does not.
  return cue && lead.slice(cue.to).every(({ kind }, i) => kind === "mark" || BEFORE_A_LIST.at(lead, cue.to + i))
    ? cue.meaning
    : null;
}

export function relationOfList(
  reading: Reading,
  list: readonly Mention[],
): { stated: Relation | null; implied: Relation | null } {
  if (list[0].known[0]?.kind === "company") return { stated: null, implied: null };
  const isOurs =
    lowerAt(reading.tokens, list[0].from - 1) === "our" && PRODUCT_NOUNS.has(lowerAt(reading.tokens, list.at(-1)!.to));
  const stated =
    (isOurs ? "product" : null) ??
    relationBefore(reading.tokens, list[0].from) ??
    relationAfter(reading, list.at(-1)!.to) ??
    relationOfLead(reading, list);
  const fellow =
    list.length > 1 ? list.flatMap(({ known }) => known).find(({ kind }) => RELATIONS.has(kind)) : undefined;
  // A comma alone may join a name to its place or its person, so a list needs its "and".
  const isList =
    list.length > 2 ||
    (list.length === 2 &&
      reading.tokens.slice(list[0].to, list[1].from).some(({ lower }) => lower !== "," && lower !== "the"));
  return { stated, implied: isList && fellow ? (fellow.kind as Relation) : null };
}
