import { lowerAt, type Run, type Token } from "../../text/token";
import { COMPANY_ENDINGS, HONORIFICS, SPEECH_VERBS } from "../../vocabulary/names";
import { isCommonWord } from "../../words/terms";
import { NEEDS_NO_TRACE, OPENING_NOUNS, SENTENCE_OPENERS } from "../vocabulary";
import { isCountry } from "./places";

/** What is known of how words are written elsewhere. */
export interface Usage {
  hasInLowerCase(word: string): boolean;
}

const ORDINARY_ENDING =
  /(?:[^su]s|ing|ed|ly|tion|sion|ment|ness|ity|ance|ence|ship|ous|ful|ive|able|ers?|ure|age|out)$/;

const IRREGULAR_PAST =
  /^(?:cut|grew|won|lost|sold|paid|spent|bought|built|made|took|led|spoke|met|left|saw|gave|went|became|began|held|rose|fell)$/;

/** The first word of a sentence, a quote or a label has a capital whatever it is. */
export function opensSentence(tokens: readonly Token[], at: number): boolean {
  if (HONORIFICS.has(lowerAt(tokens, at - 2)) && lowerAt(tokens, at - 1) === ".") return false;
  return at === 0 || /^[:"'•—–.!?(|[-]$/.test(tokens[at - 1].lower) || (at === 1 && tokens[0].kind !== "word");
}

function isKnownWord(word: string, usage: Usage): boolean {
  return isCommonWord(word) || SENTENCE_OPENERS.has(word) || OPENING_NOUNS.has(word) || usage.hasInLowerCase(word);
}

export function isOrdinary({ lower }: Token, usage: Usage): boolean {
  return isKnownWord(lower, usage) || (ORDINARY_ENDING.test(lower) && !isCountry(lower));
}

/** "Ana from Tarnwell", "Ana, a driver," and "Leeds-based". */
function isIntroduced(tokens: readonly Token[], to: number): boolean {
  const [next, then] = [lowerAt(tokens, to), lowerAt(tokens, to + 1)];
  if (next === "-") return then === "based" || then === "born";
  return (next === "from" && tokens[to + 1]?.capital) || (next === "," && /^(an?|who)$/.test(then));
}

/** Whether a run of capitalised words is a name, and not just the start of a sentence. */
export function isSureName(tokens: readonly Token[], { from, to }: Run, usage: Usage): boolean {
  const first = tokens[from];
  if (tokens.slice(from, to).every(({ lower, kind }) => kind !== "word" || NEEDS_NO_TRACE.has(lower))) return false;
  if (to > from + 1) return true;
  if (first.text === first.text.toUpperCase()) return first.text.length > 1 && !isCommonWord(first.lower);
  if (!opensSentence(tokens, from) || /\p{Ll}\p{Lu}/u.test(first.text)) return true;
  if (isKnownWord(first.lower, usage)) return false;
  if (tokens.length === 1) return !isOrdinary(first, usage);
  if (isCountry(first.lower) || (COMPANY_ENDINGS.has(lowerAt(tokens, to + 1)) && lowerAt(tokens, to) === ","))
    return true;
  const next = lowerAt(tokens, to + Number(/^(also|now|recently|today)$/.test(lowerAt(tokens, to))));
  // An ending in "s" is no plural before "is" or "has".
  const isOrdinaryNoun =
    ORDINARY_ENDING.test(first.lower) && !(first.lower.endsWith("s") && /^(is|has|was|says)$/.test(next));
  if (!isOrdinaryNoun && isIntroduced(tokens, to)) return true;
  const isDoing = /^(is|was)$/.test(next) && lowerAt(tokens, to + 1).endsWith("ing");
  const acts =
    SPEECH_VERBS.has(next) ||
    IRREGULAR_PAST.test(next) ||
    /^(?:has|had|will|plans|offers)$|..ed$/.test(next) ||
    isDoing;
  return first.possessive ? !/^(today|tonight|everyone|year|month|week)$/.test(first.lower) : acts && !isOrdinaryNoun;
}
