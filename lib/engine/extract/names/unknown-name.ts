import { nameWords, type KnownName, type NameIndex } from "../../facts/name-index";
import type { Run } from "../../text/token";
import { BEFORE_A_NAME, OPENING_MARKS } from "../../vocabulary/name-cues";
import { HONORIFICS, NOT_NAMES } from "../../vocabulary/names";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import { isCommonWord } from "../../words/terms";
import type { Reading } from "../reading";
import { mention, type Mention } from "./mention";
import { properNameAt } from "./proper-names";

const VERB_ENDING = /(ing|ed|s)$/;
const ADVERB_ENDING = /(ally|ently|antly|ively|ully|ously)$/;

function namesNothing(word: string): boolean {
  return NOT_NAMES.has(word) || WEEKDAYS.has(word) || word === "and" || word === "of";
}

/** "Introducing" or "Meet", at the start of a sentence. */
function leadsUpToName(word: string): boolean {
  return isCommonWord(word) && (VERB_ENDING.test(word) || BEFORE_A_NAME.has(word));
}

/** The products of which the words are a plural. */
function productsInPlural(words: readonly string[], index: NameIndex): KnownName[] {
  return index.named([...words.slice(0, -1), words.at(-1)!.slice(0, -1)]).filter(({ kind }) => kind === "product");
}

/** "Marlow Foods" may be short for Marlow Foods Group. */
function namesOpeningWith(words: readonly string[], index: NameIndex): KnownName[] {
  const opening = words.join(" ");
  return index.withPart(words[0]).filter((name) => name.kind !== "person" && name.words.join(" ").startsWith(opening));
}

/**
 * Reads capitalised words that are not on file as they stand. It takes in the surname after a known first name, so that
 * "Nadia Smith" is not read as Nadia.
 */
export function unknownName(reading: Reading, run: Run, index: NameIndex): Mention | null {
  const { tokens, terms } = reading;
  const { to } = run;
  let { from } = run;
  while (from < to - 1 && (HONORIFICS.has(tokens[from].lower) || tokens[from].lower === ".")) from++;
  const words = nameWords(tokens.slice(from, to));
  if (words.every(namesNothing)) return null;
  const [first] = words;
  const isOneWord = words.length === 1;
  // "Net Promoter Score" is a measure, however it is capitalised.
  if (!isOneWord && terms[from] !== null && terms[from] === terms[to - 1]) return null;

  const products = tokens[to - 1].lower.endsWith("s") ? productsInPlural(words, index) : [];
  if (products.length) return mention({ from, to }, products);
  // The first word of a sentence has a capital whatever it is.
  const opens = from === 0 || OPENING_MARKS.has(tokens[from - 1].lower);
  const meant = index.nearMiss(words);
  if (meant && (!isOneWord || (!opens && !isCommonWord(first)))) return mention({ from, to }, [], meant);

  if (isOneWord) {
    if (isCommonWord(first)) return opens ? null : mention({ from, to });
    return opens && ADVERB_ENDING.test(first) ? null : mention({ from, to }, [...index.withPart(first)]);
  }
  if (!opens || !leadsUpToName(first)) return mention({ from, to }, namesOpeningWith(words, index));
  const rest = properNameAt(tokens, from + 1);
  return rest && unknownName(reading, { from: rest.from, to: Math.min(rest.to, to) }, index);
}
