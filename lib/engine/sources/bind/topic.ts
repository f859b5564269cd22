import type { SubjectWord } from "../../extract/subject";
import { stemOf } from "../../words/stem";
import type { PassageReading } from "../find/shelf";
import type { Owner } from "./owners";
import { tellingWords } from "./slots";

/** A document is on a claim's topic if it has this share of the words that the best one has. */
const TOPIC_SHARE = 0.4;

const passageWords = new WeakMap<PassageReading, Set<string>>();

function wordsOf(passage: PassageReading): Set<string> {
  let words = passageWords.get(passage);
  if (words) return words;
  const parts =
    passage.kind === "prose"
      ? passage.document.sentences
      : [passage.caption, passage.section, ...passage.cells.flatMap(({ column, content }) => [column, content])];
  passageWords.set(passage, (words = tellingWords(parts.flatMap(({ tokens }) => tokens))));
  return words;
}

/**
 * The names of the documents that a claim is most likely drawn from. In a large library nearly any value occurs
 * somewhere, so a statement in another document counts only if it fits well.
 */
export function documentsOnTopic(
  words: readonly SubjectWord[],
  owners: readonly Owner[],
  passages: readonly PassageReading[],
): Set<string> {
  const names = new Set(passages.map(({ source }) => source.name));
  if (names.size < 2) return names;
  const sought = [
    ...words
      .filter(({ term }) => !term.minor)
      .map(({ text, weight }) => ({ text: text.toLowerCase().split(" ")[0], weight })),
    ...owners.flatMap((owner) => owner.words.map((text) => ({ text, weight: owner.weight }))),
  ];
  const shares = passages.map((passage) =>
    sought.reduce((sum, { text, weight }) => sum + (wordsOf(passage).has(stemOf(text)) ? Math.sqrt(weight) : 0), 0),
  );
  const least = TOPIC_SHARE * Math.max(...shares);
  return new Set(passages.filter((_, i) => shares[i] >= least).map(({ source }) => source.name));
}
