import { pastHyphen, type Token } from "../text/token";
import { EVERYDAY_WORDS, FUNCTION_WORDS, NAME_LIKE_WORDS } from "../vocabulary/grammar";
import { SAME_TERMS } from "../vocabulary/same-terms";
import { SYNONYMS } from "../vocabulary/synonyms";
import { entriesOf } from "../vocabulary/word-table";
import { blankTerm, lexicon, lines } from "./lexicon";
import { stemOf } from "./stem";

/** A word or fixed phrase, as the binder compares it. */
export interface Term {
  id: string;
  /** The vocabulary's lines that it stands in. */
  synonyms: string[];
  topics: string[];
  /** The topics whose words it is related to. */
  nearTopics: string[];
  contrasts: string[];
  /** For a phrase, the ids of its words. */
  parts: string[];
  /** A bit for each of its lines, parts and its first letter. Terms with no bit in common are unrelated. */
  bits: number;
  /** The same for each of its lists, so that most lists need no comparing. */
  synonymBits: number;
  topicBits: number;
  nearTopicBits: number;
  /** One bit, chosen by its id. */
  mark: number;
  minor: boolean;
  general: boolean;
}

const LONGEST_PHRASE = 6;
const MOST_CACHED_WORDS = 50_000;

/** All that is asked of each word of a draft, so that one look-up answers it. */
interface Word {
  term: Term;
  stem: string;
  /** The stems that may come next in a phrase that it opens. */
  secondWords: Set<string> | undefined;
  isFunctionWord: boolean;
}

const words = new Map<string, Word>();

/** "Theatregoers" and "cyclists" are people, whatever else they are. */
function unknownTerm(id: string, word: string): Term {
  const person = lexicon().known.get("person")!;
  const term = blankTerm(id);
  if (/..(goer|lover|owner|holder|ist|ian|ee)s$/.test(word)) {
    term.nearTopics = person.nearTopics;
    term.nearTopicBits = person.nearTopicBits;
    term.bits |= person.bits;
  }
  return term;
}

function learn(word: string): Word {
  const { known, secondWords } = lexicon();
  const stem = stemOf(word);
  // "D30" is day 30.
  const id = /^d\d+$/.test(word) ? word.slice(1) : stem;
  const term = known.get(id) ?? unknownTerm(id, word);
  return { term, stem, secondWords: secondWords.get(stem), isFunctionWord: FUNCTION_WORDS.has(word) };
}

function lookUp(word: string): Word {
  let found = words.get(word);
  if (!found) {
    if (words.size > MOST_CACHED_WORDS) words.clear();
    words.set(word, (found = learn(word)));
  }
  return found;
}

export function termOf(word: string): Term {
  return lookUp(word).term;
}

/** A minor word where it stands as a noun. It is built like any term, since one of another shape slows every look-up. */
export function asTelling(term: Term): Term {
  return Object.assign(blankTerm(term.id), term, { minor: false });
}

const idsOf = (list: Iterable<string>): Set<string> => new Set([...list].map((word) => termOf(word).id));

/** A test for whether a term is one of these words, in any inflection. */
export function termTest(list: Iterable<string>): (term: Term) => boolean {
  let ids: Set<string> | undefined;
  return (term) => (ids ??= idsOf(list)).has(term.id);
}

function phraseAt(tokens: readonly Token[], from: number, first: Word): { term: Term; to: number } | null {
  const second = pastHyphen(tokens, from + 1);
  if (second >= tokens.length || !first.secondWords?.has(stemOf(tokens[second].lower))) return null;
  const { known } = lexicon();
  let key = first.stem;
  let found: { term: Term; to: number } | null = null;
  for (let i = from + 1, length = 1; i < tokens.length && length < LONGEST_PHRASE; i++) {
    if (tokens[i].lower === "-" && !tokens[i].spaced) continue;
    if (tokens[i].kind !== "word") break;
    key += ` ${stemOf(tokens[i].lower)}`;
    length++;
    const term = known.get(key);
    if (term) found = { term, to: i + 1 };
  }
  return found;
}

/** The term of each token. All the tokens of a phrase share one; marks and function words have none. */
export function termsOf(tokens: readonly Token[]): (Term | null)[] {
  const terms = new Array<Term | null>(tokens.length).fill(null);
  for (let i = 0; i < tokens.length; i++) {
    const { kind, lower, text } = tokens[i];
    if (kind !== "word") continue;
    const word = lookUp(lower);
    const phrase = word.secondWords && phraseAt(tokens, i, word);
    if (phrase) {
      terms.fill(phrase.term, i, phrase.to);
      i = phrase.to - 1;
    } else if (
      (!word.isFunctionWord ||
        (tokens[i].capital && NAME_LIKE_WORDS.has(lower) && (i > 0 || tokens[1]?.lower !== ","))) &&
      (lower.length > 1 || text !== lower)
    )
      terms[i] = word.term;
  }
  return terms;
}

/** The other ways to say a term, as the vocabulary spells them. */
export function synonymsOf(term: Term): string[] {
  const spellings =
    lines(SAME_TERMS)
      .map(entriesOf)
      .find(([first]) => termOf(first) === term) ?? [];
  return [
    ...spellings,
    ...term.synonyms.slice(0, 1).flatMap((line) => entriesOf(lines(SYNONYMS)[Number(line.slice(1))])),
  ];
}

/** An abbreviation's own words: "cac" is also what it costs to acquire a customer. */
export function spelledOut(term: Term): Term[] {
  return lexicon().longForms.get(term)?.map(termOf) ?? [term];
}

/** Whether a word is in the vocabulary, and so unlikely to be anyone's name. */
export function isCommonWord(word: string): boolean {
  return FUNCTION_WORDS.has(word) || EVERYDAY_WORDS.has(word) || lexicon().known.has(stemOf(word));
}
