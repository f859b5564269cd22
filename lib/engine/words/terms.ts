import { tokenize } from "../text/tokenize";
import { pastHyphen, type Token } from "../text/token";
import {
  EVERYDAY_WORDS,
  FUNCTION_WORDS,
  GENERAL_NOUNS,
  MINOR_PHRASES,
  MINOR_WORDS,
  NAME_LIKE_WORDS,
} from "../vocabulary/grammar";
import { CONTRASTS, RELATED } from "../vocabulary/related-words";
import { SAME_TERMS } from "../vocabulary/same-terms";
import { SYNONYMS } from "../vocabulary/synonyms";
import { entriesOf, intern } from "../vocabulary/word-table";
import { stem } from "./stem";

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
  /** One bit, chosen by its id. */
  mark: number;
  minor: boolean;
  general: boolean;
}

export const SAME = 1;
export const SYNONYM = 0.85;
export const AKIN = 0.55;
export const ON_TOPIC = 0.4;

/** Words that begin with this many letters in common are taken as akin: "install" and "installer". */
const ROOT_LENGTH = 5;
const LONGEST_PHRASE = 6;
const MOST_CACHED_WORDS = 50_000;

const known = new Map<string, Term>();
const longForms = new Map<Term, string[]>();
/** For each word that opens a phrase, the words that may come next. */
const secondWords = new Map<string, Set<string>>();
const termsByWord = new Map<string, Term>();
const stems = new Map<string, string>();

export function stemOf(word: string): string {
  let found = stems.get(word);
  if (found === undefined) {
    if (stems.size > MOST_CACHED_WORDS) stems.clear();
    stems.set(word, (found = intern(stem(word))));
  }
  return found;
}

const lines = (table: string): string[] => table.trim().split("\n");

function bitOf(feature: string): number {
  let hash = 0;
  for (let i = 0; i < feature.length; i++) hash = (hash * 31 + feature.charCodeAt(i)) % 29;
  return 1 << hash;
}

function blankTerm(id: string): Term {
  return {
    id,
    synonyms: [],
    topics: [],
    nearTopics: [],
    contrasts: [],
    parts: [],
    bits: bitOf(id[0]),
    mark: bitOf(id),
    minor: false,
    general: false,
  };
}

function define(phrase: string, as?: Term): Term {
  const words = tokenize(phrase).map(({ lower }) => lower);
  const ids = words.map(stemOf);
  const key = intern(ids.join(" "));
  const term = as ?? known.get(key) ?? blankTerm(key);
  known.set(key, term);
  if (words.length > 1) {
    secondWords.set(ids[0], (secondWords.get(ids[0]) ?? new Set<string>()).add(ids[1]));
    term.parts = [
      ...new Set([...term.parts, ...ids.filter((_, i) => !FUNCTION_WORDS.has(words[i]) && !MINOR_WORDS.has(words[i]))]),
    ];
  }
  return term;
}

function loadVocabulary(): void {
  for (const [first, ...others] of lines(SAME_TERMS).map(entriesOf)) {
    for (const other of others) define(other, define(first));
    const words =
      others
        .find((other) => other.includes(" "))
        ?.split(" ")
        .filter((word) => !FUNCTION_WORDS.has(word)) ?? [];
    if (words.length > 1 && !words.join("").startsWith(first.slice(0, 5))) longForms.set(define(first), words);
  }
  const opened = new Map<Term, Term[]>();
  lines(SYNONYMS).forEach((line, i) => {
    const terms = entriesOf(line).map((phrase) => define(phrase));
    for (const term of terms) term.synonyms.push(intern(`=${i}`));
    entriesOf(line).forEach((phrase, at) => {
      const words = phrase.split(" ");
      if (words.length > 1 && !words.some((word) => FUNCTION_WORDS.has(word)) && !longForms.has(terms[at]))
        longForms.set(terms[at], words);
    });
    if (!opened.has(terms[0])) opened.set(terms[0], terms);
  });
  const widened = (line: string): Set<Term> =>
    new Set(line.split(" ").flatMap((word) => opened.get(define(word)) ?? define(word)));
  lines(RELATED).forEach((line, i) => {
    const [hub, spokes] = line.includes(":") ? line.split(": ") : [line, line];
    const link = (holders: string, seekers: string, topic: string): void => {
      for (const term of widened(holders)) term.topics.push(intern(topic));
      for (const term of widened(seekers)) term.nearTopics.push(intern(topic));
    };
    link(hub, spokes, `~${i}`);
    if (hub !== spokes) link(spokes, hub, `~${i}:`);
  });
  lines(CONTRASTS).forEach((line, i) => {
    const listed = line.split(" ").map((word) => define(word));
    // A synonym with several senses rules nothing out: a company earns revenue, and a person a salary.
    for (const term of widened(line))
      if (
        listed.includes(term) ||
        (term.synonyms.length === 1 &&
          term.topics.length <= listed.find((head) => shares(head.synonyms, term.synonyms))!.topics.length)
      )
        term.contrasts.push(intern(`!${i}`));
  });
  for (const phrase of entriesOf(MINOR_PHRASES)) Object.assign(define(phrase), { minor: true, parts: [] });
  for (const word of MINOR_WORDS) define(word).minor = true;
  for (const word of GENERAL_NOUNS) define(word).general = true;
  for (const term of known.values()) {
    for (const feature of [...term.synonyms, ...term.topics, ...term.nearTopics, ...term.parts.map((part) => part[0])])
      term.bits |= bitOf(feature);
  }
}
loadVocabulary();

/** "Theatregoers" and "cyclists" are people, whatever else they are. */
function unknownTerm(id: string, word: string): Term {
  const person = known.get("person")!;
  const term = blankTerm(id);
  if (/..(goer|lover|owner|holder|ist|ian|ee)s$/.test(word)) {
    term.nearTopics = person.nearTopics;
    term.bits |= person.bits;
  }
  return term;
}

export function termOf(word: string): Term {
  let term = termsByWord.get(word);
  if (!term) {
    // "D30" is day 30.
    const id = /^d\d+$/.test(word) ? word.slice(1) : stemOf(word);
    if (termsByWord.size > MOST_CACHED_WORDS) termsByWord.clear();
    termsByWord.set(word, (term = known.get(id) ?? unknownTerm(id, word)));
  }
  return term;
}

/** A minor word where it stands as a noun. It is built like any term, since one of another shape slows every look-up. */
export function asTelling(term: Term): Term {
  return Object.assign(blankTerm(term.id), term, { minor: false });
}

/** A test for whether a term is one of these words, in any inflection. */
export function termTest(words: Iterable<string>): (term: Term) => boolean {
  const ids = new Set([...words].map((word) => termOf(word).id));
  return (term) => ids.has(term.id);
}

function phraseAt(tokens: readonly Token[], from: number): { term: Term; to: number } | null {
  let key = stemOf(tokens[from].lower);
  const second = pastHyphen(tokens, from + 1);
  if (second >= tokens.length || !secondWords.get(key)?.has(stemOf(tokens[second].lower))) return null;
  let found: { term: Term; to: number } | null = null;
  for (let i = from + 1, words = 1; i < tokens.length && words < LONGEST_PHRASE; i++) {
    if (tokens[i].lower === "-" && !tokens[i].spaced) continue;
    if (tokens[i].kind !== "word") break;
    key += ` ${stemOf(tokens[i].lower)}`;
    words++;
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
    const phrase = phraseAt(tokens, i);
    if (phrase) {
      terms.fill(phrase.term, i, phrase.to);
      i = phrase.to - 1;
    } else if (
      (!FUNCTION_WORDS.has(lower) ||
        (tokens[i].capital && NAME_LIKE_WORDS.has(lower) && (i > 0 || tokens[1]?.lower !== ","))) &&
      (lower.length > 1 || text !== lower)
    )
      terms[i] = termOf(lower);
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
  return longForms.get(term)?.map(termOf) ?? [term];
}

function shares(a: readonly string[], b: readonly string[]): boolean {
  for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) if (a[i] === b[j]) return true;
  return false;
}

/** The key under which akin words meet, or null for a short word. */
export function rootOf({ id }: Term): string | null {
  return id.length >= ROOT_LENGTH && !id.includes(" ") ? id.slice(0, ROOT_LENGTH) : null;
}

const isNumber = ({ id }: Term): boolean => id.charCodeAt(0) < 58;

/** "Std" for "standard", or "resi" for "residential". A word of the vocabulary abbreviates nothing. */
function isAbbreviation(short: Term, long: Term): boolean {
  if (short.id.length < 3 || short.id.length > 4 || long.id.length < 6 || known.has(short.id)) return false;
  if (/[aeiou]/.test(short.id.slice(1))) return long.id.length >= short.id.length + 3 && long.id.startsWith(short.id);
  let at = 0;
  return [...short.id].every((letter) => (at = long.id.indexOf(letter, at) + 1) > 0);
}

function areAkin(a: Term, b: Term): boolean {
  if ((a.parts.length && a.parts.includes(b.id)) || (b.parts.length && b.parts.includes(a.id))) return true;
  if (a.id.charCodeAt(0) !== b.id.charCodeAt(0) || isNumber(a)) return false;
  const short = a.id.length <= b.id.length ? a : b;
  const long = short === a ? b : a;
  if (
    isAbbreviation(short, long) ||
    (long.id.endsWith("er") &&
      long.id.length <= short.id.length + 3 &&
      long.id.startsWith(short.id) &&
      short.id.length > 2)
  )
    return true;
  const shorter = Math.min(a.id.length, b.id.length);
  if (shorter < ROOT_LENGTH || a.parts.length || b.parts.length) return false;
  let common = 0;
  while (common < shorter && a.id.charCodeAt(common) === b.id.charCodeAt(common)) common++;
  return common >= ROOT_LENGTH && common >= shorter - 2;
}

/** "Reimbursement" is the noun of "reimburse". */
function isNounOf(noun: Term, verb: Term): boolean {
  return (
    noun.id.startsWith(verb.id) &&
    /^(e?ment|(at)?ion|[ae]nc)$|^[vw]al$/.test(noun.id.slice(verb.id.length - Number(noun.id.endsWith("al"))))
  );
}

/** How nearly two terms mean the same, from 0 to 1. */
export function likeness(a: Term, b: Term): number {
  if (!(a.bits & b.bits)) return 0;
  if (a.id === b.id) return SAME;
  if (shares(a.synonyms, b.synonyms)) return SYNONYM;
  if (areAkin(a, b)) return isNounOf(a, b) || isNounOf(b, a) ? SYNONYM : AKIN;
  return shares(a.nearTopics, b.topics) && !shares(a.contrasts, b.contrasts) ? ON_TOPIC : 0;
}

export function areOpposed(a: Term, b: Term): boolean {
  return (shares(a.contrasts, b.contrasts) || (isNumber(a) && isNumber(b))) && likeness(a, b) === 0;
}

/** Whether a word is in the vocabulary, and so unlikely to be anyone's name. */
export function isCommonWord(word: string): boolean {
  return FUNCTION_WORDS.has(word) || EVERYDAY_WORDS.has(word) || known.has(stemOf(word));
}
