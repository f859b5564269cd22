import { lowerAt, type Run, type Token } from "../../text/token";
import { COMPANY_ENDINGS, HONORIFICS, SPEECH_VERBS } from "../../vocabulary/names";
import { RANKS, TITLES } from "../../vocabulary/titles";
import { isCommonWord } from "../../words/terms";
import { isCountry } from "./places";
import { BODIES, COURTESIES, ROLES, SITES, WITHIN } from "./vocabulary";

export type NameKind = "person" | "place" | "body";

/** "Ana Okell, our regional sales manager" has its role within this many words. */
const ROLE_REACH = 4;

export function isRoleAt(tokens: readonly Token[], at: number): boolean {
  const word = lowerAt(tokens, at);
  return !!word && (ROLES.has(word) || HONORIFICS.has(word) || !!(TITLES.at(tokens, at) ?? RANKS.at(tokens, at)));
}

export const isBodyWord = (word: string): boolean => COMPANY_ENDINGS.has(word) || BODIES.has(word);

/** What follows the comma in "Ana Okell, who", "Ana Okell, 46," and "Ana Okell, the treasurer". */
function describesPerson(tokens: readonly Token[], at: number): boolean {
  const word = lowerAt(tokens, at);
  if (word === "who" || (tokens[at]?.kind === "number" && lowerAt(tokens, at + 1) === ",")) return true;
  const reach = /^(the|our|an?|its|his|her)$/.test(word) ? ROLE_REACH : 1;
  return Array.from({ length: reach }).some((_, step) => isRoleAt(tokens, at + step));
}

function isPerson(tokens: readonly Token[], { from, to }: Run): boolean {
  if (tokens[to - 1].possessive) return false;
  const before = from - (lowerAt(tokens, from - 1) === "," ? 2 : 1);
  const speaksOrSigns =
    SPEECH_VERBS.has(lowerAt(tokens, to)) || lowerAt(tokens, from - 1) === "said" || tokens.length === to - from;
  return (
    (to > from + 1 && isRoleAt(tokens, from)) ||
    isRoleAt(tokens, before) ||
    COURTESIES.has(lowerAt(tokens, before)) ||
    (lowerAt(tokens, to) === "," && describesPerson(tokens, to + 1)) ||
    (to === from + 2 && speaksOrSigns && !isCommonWord(tokens[to - 1].lower))
  );
}

/** What the words at one mention show a name to be, if anything. */
export function kindAt(tokens: readonly Token[], run: Run): NameKind | null {
  const { from, to } = run;
  const [first, last] = [tokens[from].lower, tokens[to - 1].lower];
  if (to > from + 2 && ROLES.has(first)) return "person";
  if (to > from + 1 && (isBodyWord(first) || isBodyWord(last))) return "body";
  if (isPerson(tokens, run)) return "person";
  const isPlace =
    WITHIN.has(lowerAt(tokens, from - 1)) || SITES.has(lowerAt(tokens, to)) || (to === from + 1 && isCountry(first));
  return isPlace ? "place" : null;
}
