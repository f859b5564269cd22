import { lowerAt, type Run, type Token } from "../../text/token";
import { SPEECH_VERBS } from "../../vocabulary/names";
import { isCommonWord } from "../../words/terms";
import { NEEDS_NO_TRACE } from "../vocabulary";

/** What is known of how words are written elsewhere. */
export interface Usage {
  hasInLowerCase(word: string): boolean;
}

const ORDINARY_ENDING =
  /(?:[^su]s|ing|ed|ly|tion|sion|ment|ness|ity|ance|ence|ship|ous|ful|ive|able|ers?|ure|age|out)$/;

/** The first word of a sentence, a quote or a label has a capital whatever it is. */
export function opensSentence(tokens: readonly Token[], at: number): boolean {
  return at === 0 || /^[:"'•—–.!?(|[-]$/.test(tokens[at - 1].lower) || (at === 1 && tokens[0].kind !== "word");
}

export function isOrdinary({ lower }: Token, usage: Usage): boolean {
  return isCommonWord(lower) || usage.hasInLowerCase(lower) || ORDINARY_ENDING.test(lower);
}

/** Whether a run of capitalised words is a name, and not just the start of a sentence. */
export function isSureName(tokens: readonly Token[], { from, to }: Run, usage: Usage): boolean {
  const first = tokens[from];
  if (tokens.slice(from, to).every(({ lower, kind }) => kind !== "word" || NEEDS_NO_TRACE.has(lower))) return false;
  if (to > from + 1) return true;
  if (first.text === first.text.toUpperCase()) return first.text.length > 1 && !isCommonWord(first.lower);
  if (!opensSentence(tokens, from) || /\p{Ll}\p{Lu}/u.test(first.text)) return true;
  const next = lowerAt(tokens, to);
  const acts =
    first.possessive ||
    SPEECH_VERBS.has(next) ||
    /^(?:has|had|will|cut|grew|won|sold|paid|spent|bought|built|made|took|led)$|..ed$/.test(next);
  return acts && !isOrdinary(first, usage);
}
