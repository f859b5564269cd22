import { ACTION_ENTRIES } from "../knowledge/actions";
import { CHECK_ENTRIES } from "../knowledge/checks";
import { IMPERATIVES } from "../knowledge/grammar";
import { ACHIEVEMENTS, IDIOMS } from "../knowledge/idioms";
import { groupBy } from "../text/group-by";
import { stem } from "../text/terms";
import { phraseList, wordList } from "../text/word-list";
import { hasPredicate, isPast } from "./clauses";
import { placeOfAny, type Token, wordAt } from "./tokens";

interface Idiom {
  words: string[];
  /** Null where the next word is to be put in the past. */
  plain: string | null;
}

/** The longest first. */
const BY_FIRST_WORD = groupBy(
  [...Object.entries(IDIOMS), [null, ACHIEVEMENTS] as const]
    .flatMap(([plain, phrases]) => phraseList(phrases).map((phrase): Idiom => ({ words: wordList(phrase), plain })))
    .sort((a, b) => b.words.length - a.words.length),
  ({ words }) => words[0],
);
const FIRST_WORDS = new Set(BY_FIRST_WORD.keys());

const CHECK_NOUNS = new Set(CHECK_ENTRIES.flatMap(([, { nouns }]) => wordList(nouns)));

const PAST_BY_STEM = new Map([
  ...ACTION_ENTRIES.flatMap(([, { said }]) => wordList(said).map((past) => [stem(past), past] as const)),
  ...Object.entries({
    send: "sent",
    write: "wrote",
    run: "ran",
    buy: "bought",
    sell: "sold",
    pay: "paid",
    get: "got",
  }).map(([base, past]) => [stem(base), past] as const),
]);

/** "Not" has the stem of "noted", and is no verb. */
export function pastOf(word: string): string | undefined {
  return word === "not" ? undefined : PAST_BY_STEM.get(stem(word));
}

/** A ticked task is a report: "[x] Push to origin" says "pushed to origin", and "[x] Lint" that it passed. */
export function asDone(tokens: Token[]): Token[] {
  const [first] = tokens;
  if (!first?.word || isPast(first) || hasPredicate(tokens.slice(1))) return tokens;
  if (tokens.length === 1 && CHECK_NOUNS.has(first.word))
    return [first, { ...first, kind: "mark", text: "✅", word: "✅" }];
  const isLabel = tokens.some(({ word }) => word === ":");
  const word = !isLabel && IMPERATIVES.has(first.word) && pastOf(first.word);
  return word ? [{ ...first, word }, ...tokens.slice(1)] : tokens;
}

/** Replaces each idiom with one token for its plain word, so that the rules need to know only that word. */
export function inPlainWords(tokens: Token[]): Token[] {
  if (placeOfAny(tokens, FIRST_WORDS, (all, at) => idiomAt(all, at) !== undefined) < 0) return tokens;
  const plain: Token[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    const idiom = idiomAt(tokens, at);
    const word = idiom && (idiom.plain ?? pastOf(wordAt(tokens, at + idiom.words.length)));
    if (!idiom || word === undefined) {
      plain.push(tokens[at]);
      continue;
    }
    const { start } = tokens[at];
    at += idiom.words.length - (idiom.plain === null ? 0 : 1);
    if (word) plain.push({ kind: "word", text: word, word, start, end: tokens[at].end });
  }
  return plain;
}

function idiomAt(tokens: readonly Token[], at: number): Idiom | undefined {
  const idioms = BY_FIRST_WORD.get(tokens[at].word);
  const second = wordAt(tokens, at + 1);
  return idioms?.find(
    ({ words }) =>
      words.length === 1 || (words[1] === second && words.every((word, index) => wordAt(tokens, at + index) === word)),
  );
}
