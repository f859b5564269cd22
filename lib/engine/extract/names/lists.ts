import type { Token } from "../../text/token";
import { NAME_LIST_JOINS } from "../../vocabulary/name-cues";
import { RELATION_OF_KEY, type Relation } from "../../vocabulary/names";
import { isOurCompany, type Mention } from "./mention";

const LONGEST_JOIN = 3;
const RELATIONS = new Set<string>(RELATION_OF_KEY.values());

function areListed(tokens: readonly Token[], first: Mention, second: Mention): boolean {
  const gap = second.from - first.to;
  if (gap < 1 || gap > LONGEST_JOIN || isOurCompany(first) || isOurCompany(second)) return false;
  for (let at = first.to; at < second.from; at++) if (!NAME_LIST_JOINS.has(tokens[at].lower)) return false;
  return true;
}

/** Names joined into one list: "A, B and C". */
export function listsOf(tokens: readonly Token[], names: readonly Mention[]): Mention[][] {
  const lists: Mention[][] = [];
  for (const name of names) {
    const list = lists.at(-1);
    if (list && areListed(tokens, list.at(-1)!, name)) list.push(name);
    else lists.push([name]);
  }
  return lists;
}

/** A comma alone may join a name to its place or its person, so a list of two needs its "and". */
function isTrueList(tokens: readonly Token[], list: readonly Mention[]): boolean {
  if (list.length !== 2) return list.length > 2;
  return tokens.slice(list[0].to, list[1].from).some(({ lower }) => lower !== "," && lower !== "the");
}

/** A name listed beside a known customer is presented as a customer too. */
export function relationOfFellows(tokens: readonly Token[], list: readonly Mention[]): Relation | null {
  if (!isTrueList(tokens, list)) return null;
  const fellow = list.flatMap(({ known }) => known).find(({ kind }) => RELATIONS.has(kind));
  return fellow ? (fellow.kind as Relation) : null;
}
