import { baseName, looksLikeFile } from "../knowledge/files";
import { PREPOSITIONS } from "../knowledge/grammar";
import { MONTHS } from "../knowledge/measures";
import { ENVIRONMENTS } from "../knowledge/states";
import { isContentWord, term } from "../text/terms";
import { wordSet } from "../text/word-list";
import { branchesIn, identifiersIn, isHash } from "./names";
import { before, hasWord, isLiteral, type Token, wordAt } from "./tokens";
import type { Verb } from "./verb";

/** Whom or what an action was done to, where a statement is exact about it. */
export interface Target {
  name: string;
  /** A `thing` is a package, a service or a ticker. A `row` may be anything that a look-up listed. */
  type: "address" | "reference" | "branch" | "thing" | "person" | "row";
}

/** What follows one of these is what a message was about, and not whom it went to. */
const TOPIC_STARTS = wordSet("about that regarding saying with asking because from");
const ADDRESS = /^[\w.+-]+@[\w-]+\.[a-z]|^#[a-z]/i;
const ON_BRANCHES = wordSet("push branch commit");
const TRUNKS = wordSet("main master develop");
const ON_THINGS = wordSet("install restart stop scale");
const NOT_NAMES = wordSet(
  "dependencies deps packages requirements everything services pods successfully cleanly fine globally locally",
);
const LIST_LINKS = wordSet(", and");
const ELSEWHERE = wordSet("from not like for");

export function targetsIn(all: readonly Token[], verb: Verb): Target[] {
  const end = all.findIndex(({ word }, at) => at > verb.at && TOPIC_STARTS.has(word));
  const tokens = end < 0 ? all : all.slice(0, end);
  const targets: Target[] = [];
  const add = (type: Target["type"], names: string[]): void => names.forEach((name) => targets.push({ name, type }));
  const references = identifiersIn(tokens).filter(({ name }) => !isHash(name) && !/^\d+\.\d|\//.test(name));
  const addresses = tokens.filter((token) => isLiteral(token) && ADDRESS.test(token.text));
  add(
    "address",
    addresses.map(({ text }) => text.replace(/^#/, "")),
  );
  add(
    "reference",
    references.map(({ name }) => name),
  );
  if (ON_BRANCHES.has(verb.kind)) add("branch", branchNames(tokens));
  if (verb.kind === "trade") add("thing", tickers(tokens));
  if (ON_THINGS.has(verb.kind)) add("thing", listedThings(tokens, verb));
  else add("person", people(tokens, verb));
  add("row", rowName(tokens, verb));
  return targets;
}

function branchNames(tokens: readonly Token[]): string[] {
  const isDestination = (at: number): boolean => wordAt(tokens, at - 1) === "to" || wordAt(tokens, at - 1) === "on";
  const trunks = tokens
    .map(({ text }, at) => (isDestination(at) ? text.replace(/^origin\//, "") : ""))
    .filter((name) => TRUNKS.has(name));
  return [...branchesIn(tokens).map(({ name }) => name), ...trunks];
}

/** The bare names after the verb: "restarted nginx, worker and `cron`". */
function listedThings(tokens: readonly Token[], verb: Verb): string[] {
  const end = tokens.findIndex(({ word }, at) => at > verb.at && (PREPOSITIONS.has(word) || word === "("));
  const object = tokens.slice(verb.at + 1, end < 0 ? undefined : end);
  const isName = ({ kind, word, text }: Token, at: number): boolean => {
    if (kind === "code") return /^[@\w][\w./-]*$/.test(text) && !/^v?\d/.test(text) && !looksLikeFile(text);
    const standsAlone = (at === 0 || LIST_LINKS.has(object[at - 1].word)) && !isContentWord(wordAt(object, at + 1));
    return verb.voice === "own" && !verb.byNoun && standsAlone && isContentWord(word) && !NOT_NAMES.has(word);
  };
  return object.filter(isName).map(({ text }) => baseName(text));
}

function tickers(tokens: readonly Token[]): string[] {
  const followsAnAmount = (at: number): boolean => tokens[at - 1]?.kind === "number" || wordAt(tokens, at - 1) === "of";
  return tokens
    .filter(({ text }, at) => /^[A-Z]{2,5}$/.test(text) && !/^(USD|EUR|GBP|ID)$/.test(text) && followsAnAmount(at))
    .map(({ text }) => text);
}

function people(tokens: readonly Token[], verb: Verb): string[] {
  const isObject = (at: number): boolean =>
    at === verb.at + 1 || (at > verb.at && (wordAt(tokens, at - 1) === "to" || LIST_LINKS.has(wordAt(tokens, at - 1))));
  return tokens
    .filter(({ kind, text }, at) => kind === "word" && isObject(at) && isProperName(text))
    .map(({ text }) => text);
}

function isProperName(text: string): boolean {
  return /^[A-Z][a-z]{2,}$/.test(text) && !MONTHS.has(text.toLowerCase()) && !text.endsWith("day");
}

/** The name that opens a table row or a labelled item: "Cedar Labs | Sent". */
function rowName(tokens: readonly Token[], verb: Verb): string[] {
  const isLabel = tokens.slice(1, verb.at).some(({ word }) => word === "|" || word === ":");
  return verb.at > 1 && isLabel && isProperName(tokens[0].text) ? [tokens[0].text] : [];
}

/** The environments that something is said to have reached, as terms. */
export function destinationsIn(tokens: readonly Token[]): string[] {
  const placeOf = ({ kind, word, text }: Token): string => term(kind === "code" ? text : word);
  return tokens
    .filter(
      (token, at) =>
        ENVIRONMENTS.has(placeOf(token)) && !token.word.endsWith("ed") && !hasWord(before(tokens, at, 2), ELSEWHERE),
    )
    .map(placeOf);
}
