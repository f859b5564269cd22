import { tokenize } from "../text/tokenize";
import { FUNCTION_WORDS, GENERAL_NOUNS, MINOR_PHRASES, MINOR_WORDS } from "../vocabulary/grammar";
import { CONTRASTS, RELATED } from "../vocabulary/related-words";
import { SAME_TERMS } from "../vocabulary/same-terms";
import { SYNONYMS } from "../vocabulary/synonyms";
import { entriesOf, intern } from "../vocabulary/word-table";
import { stemOf } from "./stem";
import type { Term } from "./terms";

/** The vocabulary's tables, as terms. */
interface Lexicon {
  /** By the stems of its words, joined by spaces. */
  known: Map<string, Term>;
  longForms: Map<Term, string[]>;
  /** For each word that opens a phrase, the words that may come next. */
  secondWords: Map<string, Set<string>>;
}

export const lines = (table: string): string[] => table.trim().split("\n");

function bitOf(feature: string): number {
  let hash = 0;
  for (let i = 0; i < feature.length; i++) hash = (hash * 31 + feature.charCodeAt(i)) % 29;
  return 1 << hash;
}

const bitsOf = (features: readonly string[]): number => features.reduce((bits, each) => bits | bitOf(each), 0);

export function blankTerm(id: string): Term {
  return {
    id,
    synonyms: [],
    topics: [],
    nearTopics: [],
    contrasts: [],
    parts: [],
    bits: bitOf(id[0]),
    synonymBits: 0,
    topicBits: 0,
    nearTopicBits: 0,
    mark: bitOf(id),
    minor: false,
    general: false,
  };
}

export function shares(a: readonly string[], b: readonly string[]): boolean {
  for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) if (a[i] === b[j]) return true;
  return false;
}

function defineIn({ known, secondWords }: Lexicon, phrase: string, as?: Term): Term {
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

function load(): Lexicon {
  const loading: Lexicon = { known: new Map(), longForms: new Map(), secondWords: new Map() };
  const { known, longForms } = loading;
  const define = (phrase: string, as?: Term): Term => defineIn(loading, phrase, as);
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
    term.synonymBits = bitsOf(term.synonyms);
    term.topicBits = bitsOf(term.topics);
    term.nearTopicBits = bitsOf(term.nearTopics);
    term.bits |= term.synonymBits | term.topicBits | term.nearTopicBits | bitsOf(term.parts.map((part) => part[0]));
  }
  return loading;
}

let loaded: Lexicon | undefined;

/** It is built on first use, so that a command that checks no draft does not wait for it. */
export const lexicon = (): Lexicon => (loaded ??= load());
