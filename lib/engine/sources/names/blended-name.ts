import { fail, type Judgement } from "../../assess/judgement";
import { properNames } from "../../extract/names/proper-names";
import type { Sentence } from "../../text/document";
import { spanOf, textOf, type Run } from "../../text/token";
import { isCommonWord } from "../../words/terms";
import { PLACE_WORDS, SENTENCE_OPENERS } from "../vocabulary";
import { isBodyWord, kindAt } from "./kinds";
import { namingAt, type Mention } from "./mentions";
import { relatedForms } from "./places";
import { ROLES } from "./vocabulary";

const isGeneric = (word: string): boolean => isBodyWord(word) || PLACE_WORDS.has(word) || isCommonWord(word);

function differsInItsOwnWord(words: readonly string[], theirs: Mention): boolean {
  if (words.length !== theirs.words.length) return false;
  const [at, ...more] = words.flatMap((word, i) => (word === theirs.words[i] ? [] : i));
  if (at === undefined || more.length) return false;
  const [ours, replaced] = [words[at], theirs.words[at]];
  const isNoName = (word: string): boolean =>
    ROLES.has(word) || SENTENCE_OPENERS.has(word) || isBodyWord(word) || PLACE_WORDS.has(word);
  if (isNoName(ours) || isNoName(replaced) || relatedForms(ours).includes(replaced)) return false;
  const rest = words.filter((_, i) => i !== at);
  // In "Carmaker Aurelia Motors", the first word only opens the sentence.
  const mayBeTitle = theirs.run.from === 0 && rest.length > 1 && !isGeneric(rest[0]);
  if (at === 0) return !mayBeTitle && isGeneric(rest.at(-1)!) && (rest.length > 1 || !isCommonWord(ours));
  // A maker's name goes before each of its products, so a new last word is wrong only in "University of" or a person's name.
  const isPerson =
    words.length === 2 &&
    kindAt(theirs.sentence.tokens, theirs.run) === "person" &&
    !isGeneric(rest[0]) &&
    !ROLES.has(rest[0]);
  return !isCommonWord(ours) && (isPerson || isBodyWord(words[0]));
}

/**
 * Fails a source's name with one word changed, "Redwood Power Systems" for "Ironwood Power Systems", though each word
 * of it may have a trace.
 */
export function blendedName(sentence: Sentence, run: Run, mentions: readonly Mention[]): Judgement | null {
  // The claim leaves out an ordinary word that opens the sentence, and that may be the changed one.
  const whole = properNames(sentence.tokens).find(({ to }) => to === run.to);
  const isOpening = whole?.from === 0 && run.from === 1;
  for (const each of isOpening ? [run, whole] : [run]) {
    const { words } = namingAt(sentence, each);
    if (words.length < 2 || mentions.some((other) => words.every((word) => other.words.includes(word)))) continue;
    const original = mentions.find((other) => differsInItsOwnWord(words, other));
    if (!original) continue;
    const [text, replacement] = [textOf(sentence.tokens, each), textOf(original.sentence.tokens, original.run)];
    const evidence = original.reading.placeOf(original.sentence)();
    return fail(
      "contradicts",
      `${evidence.source} has ${replacement}, not ${text}.`,
      `Change "${text}" to "${replacement}".`,
      {
        evidence,
        replacement,
        span: spanOf(sentence.tokens, each),
      },
    );
  }
  return null;
}
