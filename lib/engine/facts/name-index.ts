import { amended } from "../amended";
import { slotOf, type Run, type Token } from "../text/token";
import { tokenize } from "../text/tokenize";
import type { ReadingRules } from "../values/amount";
import { CERTIFICATIONS, COMPANY_ENDINGS, HONORIFICS, type Relation } from "../vocabulary/names";
import { PhraseTable } from "../vocabulary/word-table";
import { stemOf } from "../words/stem";
import { isCommonWord } from "../words/terms";
import { splitKey } from "./key-words";
import type { Fact } from "./metric";
import { misspeltName } from "./misspelling";
import { holdsBannedTerms, namesUnder, textsOf } from "./name-entries";
import type { Entry } from "./read-fact";

export interface KnownName {
  text: string;
  words: string[];
  fact: Fact;
  kind: "company" | "person" | "banned" | "anti-fact" | "other" | Relation;
  /** A person's title, and the fact that holds it. */
  title?: { text: string; fact: Fact };
}

/** A shorter name would turn up by chance inside a link. */
const SHORTEST_HIDDEN_NAME = 6;
const DERIVED_ENDINGS = ["est", "ly", "ion", "ive"];
const LONGEST_NAME = { words: 10, characters: 120 };
const MOST_CANDIDATES = 50;
/** A grade, and all that follows it, in the key of a standard. */
const GRADE = /(type|level|plus|moderate|high|low|gold|silver|platinum).*/;

/** One spelling for "SOC 2 Type II" and "SOC2 type 2", or for "ISO/IEC 27001:2022" and "ISO 27001". */
export function standardKey(words: readonly string[]): string {
  const numerals = words.map((word) => (/^i{1,3}$/.test(word) ? String(word.length) : word));
  return numerals.join("").replace(/\/?iec|:\d+$|certifi\w+$|complian\w+$/g, "");
}

/** The words by which a name is looked up: no hyphens, titles of address or articles, and "&" as "and". */
export function nameWords(tokens: readonly Token[]): string[] {
  const words = tokens
    .filter(({ lower }) => lower !== "-" && lower !== "." && lower !== ",")
    .map(({ lower }) => (lower === "&" ? "and" : lower));
  return words.length > 1 && HONORIFICS.has(words[0]) ? words.slice(1) : words;
}

/** A name has a word of some length. One that opens with a figure or a mark must show itself in some other way. */
function looksLikeName(tokens: readonly Token[], kind: KnownName["kind"]): boolean {
  if (!tokens.some((token) => token.kind === "word" && token.lower.length > 1)) return false;
  if (tokens[0].kind === "word" || (tokens[0].kind === "number" && kind !== "other")) return true;
  return tokens.some(({ capital, text }) => capital && /[a-z]{2}/.test(text));
}

function stemmed(token: Token): Token {
  const lower = token.lower === "&" ? "and" : stemOf(token.lower);
  return amended(token, { lower, slot: slotOf(lower) });
}

function file(map: Map<string, KnownName[]>, key: string, name: KnownName): void {
  if (!map.get(key)?.push(name)) map.set(key, [name]);
}

/** Names with the same first letter and number of words may be misspellings of each other. */
function initialKey(words: readonly string[]): string {
  return `${words.length}${words[0][0]}`;
}

/** Every name and banned term of a ground truth. */
export class NameIndex {
  readonly company: KnownName[] = [];
  internalCustomers = 0;
  private readonly certifications: KnownName[] = [];
  private readonly internal: KnownName[] = [];
  readonly people: KnownName[] = [];
  /** Approved ways to speak of a client without its name. */
  readonly standIns: string[] = [];
  private readonly preferred = new Map<string, string[]>();
  private readonly exact = new PhraseTable<KnownName[]>();
  private readonly byWords = new Map<string, KnownName[]>();
  private readonly byInitials = new Map<string, KnownName[]>();
  private readonly byPart = new Map<string, KnownName[]>();
  private readonly banned = new PhraseTable<KnownName>();
  private readonly bannedOpeners = new Set<string>();

  constructor(entries: readonly Entry[], rules: ReadingRules) {
    const byKey = new Map(entries.map((entry) => [splitKey(entry.fact.key).toLowerCase(), entry]));
    for (const [key, entry] of byKey) {
      const { fact } = entry;
      if (/\banonymi[sz]ed\b/.test(key) && !fact.internal) this.standIns.push(...textsOf(entry));
      if (entry.key.words.includes("preferred"))
        this.preferred.set(key.replace("preferred", "off limits"), fact.internal ? [] : textsOf(entry));
      else if (holdsBannedTerms(entry)) for (const text of textsOf(entry)) this.ban(text, fact, "banned");
      else for (const name of namesUnder(key, byKey, rules)) this.add(name);
    }
    for (const name of this.company) this.addShortForm(name);
  }

  add(name: Omit<KnownName, "words">): void {
    // "Marlow Foods (pilot)" is the name of Marlow Foods.
    const text = name.text.replace(/\s+(\(.*\)|[–—-] .*)$/, "").trim();
    const tokens = text.length <= LONGEST_NAME.characters ? tokenize(text) : [];
    const words = nameWords(tokens);
    if (words.length > LONGEST_NAME.words || !looksLikeName(tokens, name.kind)) return;
    const known = { text, words, fact: name.fact, kind: name.kind, title: name.title };
    if (name.kind === "company") this.company.push(known);
    if (name.kind === "customer" && name.fact.internal) this.internalCustomers++;
    if (CERTIFICATIONS.at(tokens, 0)) this.certifications.push(known);
    if (name.fact.internal && words.join("").length >= SHORTEST_HIDDEN_NAME) this.internal.push(known);
    if (name.title) this.people.push(known);
    const bare = /^(the|an?)$/.test(words[0]) ? words.slice(1) : words;
    this.addSpelling(words, known);
    if (bare !== words) this.addSpelling(bare, known);
    // "A regional bank" describes, and so has no parts and no misspellings.
    if (/\p{Lu}/u.test(text) && !/^an? /.test(text)) this.addParts(bare, known);
  }

  private addSpelling(words: readonly string[], name: KnownName): void {
    const key = words.join(" ");
    file(this.byWords, key, name);
    const namesakes = this.byWords.get(key)!;
    if (namesakes.length > 1) return;
    const withAmpersand = words.map((word) => (word === "and" ? "&" : word));
    this.exact.add(words, namesakes);
    this.exact.add(withAmpersand, namesakes);
  }

  private addParts(words: readonly string[], name: KnownName): void {
    file(this.byInitials, initialKey(words), name);
    if (words.length < 2) return;
    file(this.byPart, words[0], name);
    const mayBePerson = name.fact.internal && words.length === 2 && !COMPANY_ENDINGS.has(words[1]);
    if (name.kind === "person" || mayBePerson) file(this.byPart, words.at(-1)!, name);
  }

  /** "Tamarvolt" is Tamarvolt Energy Systems, unless a person or product shares the word. */
  private addShortForm(company: KnownName): void {
    const [first] = company.words;
    if (company.words.length > 1 && !isCommonWord(first) && this.withPart(first).every(({ kind }) => kind !== "person"))
      this.exact.add([first], [company]);
  }

  ban(text: string, fact: Fact, kind: "banned" | "anti-fact"): void {
    const words = nameWords(tokenize(text));
    if (!words.length) return;
    this.banned.add(words.map(stemOf), { text, words, fact, kind });
    this.bannedOpeners.add(stemOf(words[0]));
    // "Cheapest" and "disruptive" are uses of "cheap" and "disrupt".
    for (const ending of words.length === 1 && kind === "banned" ? DERIVED_ENDINGS : []) {
      const form = stemOf(stemOf(words[0]) + ending);
      this.banned.add([form], { text, words, fact, kind });
      this.bannedOpeners.add(form);
    }
  }

  at(tokens: readonly Token[], from: number): (Run & { meaning: KnownName[] }) | null {
    return this.exact.at(tokens, from);
  }

  /** `preferred_buyer_terms` stand in for `off_limits_buyer_terms`. */
  preferredFor({ key }: Fact): string[] {
    return this.preferred.get(splitKey(key).toLowerCase()) ?? [];
  }

  /** Banned terms, in any inflection. */
  bannedIn(tokens: readonly Token[]): (Run & { meaning: KnownName })[] {
    if (!tokens.some(({ lower }) => this.bannedOpeners.has(stemOf(lower)))) return [];
    return this.banned.within(tokens.map(stemmed));
  }

  /** Certifications on file for the same standard, whatever their grade. */
  ofStandard(words: readonly string[]): KnownName[] {
    const standard = standardKey(words).replace(GRADE, "");
    return this.certifications.filter((name) => standardKey(name.words).startsWith(standard));
  }

  /** An internal name inside a link, a hashtag or an address. */
  hiddenIn(text: string): KnownName | null {
    const letters = text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
    return this.internal.find(({ words }) => letters.includes(words.join(""))) ?? null;
  }

  named(words: readonly string[]): readonly KnownName[] {
    return this.byWords.get(words.join(" ")) ?? [];
  }

  /** Names that one word may stand for: a person's first or last name, or a company's first word. */
  withPart(word: string): readonly KnownName[] {
    return this.byPart.get(word) ?? [];
  }

  /** A known name that these words misspell. */
  nearMiss(words: readonly string[]): KnownName | null {
    const sharingPart = words.length > 1 ? [...this.withPart(words[0]), ...this.withPart(words.at(-1)!)] : [];
    const sharingInitial = this.byInitials.get(initialKey(words)) ?? [];
    return misspeltName(words, [...sharingPart.slice(0, MOST_CANDIDATES), ...sharingInitial.slice(0, MOST_CANDIDATES)]);
  }
}
