import { tokenize } from "../text/tokenize";
import type { Run, Token } from "../text/token";
import type { ReadingRules } from "../values/amount";
import {
  CERTIFICATIONS,
  COMPANY_ENDINGS,
  COMPANY_NOUNS,
  HONORIFICS,
  RELATION_OF_KEY,
  WHOLE_COMPANY_KEYS,
  type Relation,
} from "../vocabulary/names";
import { PhraseTable, wordSet } from "../vocabulary/word-table";
import { editDistance } from "../words/edit-distance";
import { isCommonWord, stemOf } from "../words/terms";
import { splitKey } from "./key-words";
import type { Fact } from "./metric";
import type { Entry } from "./read-fact";
import { hasNoValue, readValue } from "./read-value";

export interface KnownName {
  text: string;
  words: string[];
  fact: Fact;
  kind: "company" | "person" | "banned" | "anti-fact" | "other" | Relation;
  /** A person's title, and the fact that holds it. */
  title?: { text: string; fact: Fact };
}

const TITLE_ENDINGS = ["role", "title"];
const PERSON_ENDINGS = wordSet("full name");
const BANNING_WORDS = wordSet("banned forbidden prohibited");
/** A shorter name would turn up by chance inside a link. */
const SHORTEST_HIDDEN_NAME = 6;
const DERIVED_ENDINGS = ["est", "ly", "ion", "ive"];
const LONGEST_NAME = 10;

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

/** `company`, `appName`, `org.legal_name`. */
function namesCompany(words: readonly string[]): boolean {
  const rest = words.filter((word) => word !== "name");
  return (
    rest.every((word) => COMPANY_NOUNS.has(word)) &&
    (rest.length < words.length || WHOLE_COMPANY_KEYS.has(words.join(" ")))
  );
}

function textsOf({ entry: { value } }: Entry): string[] {
  return (Array.isArray(value) ? value : [value]).filter(
    (item): item is string => typeof item === "string" && !hasNoValue(item),
  );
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
      const { words, offLimits } = entry.key;
      const prefix = PERSON_ENDINGS.has(words.at(-1)!) ? key.replace(/( full| name)+$/, "") : key;
      const role = TITLE_ENDINGS.map((ending) => byKey.get(`${prefix} ${ending}`)).find(Boolean);
      const title = role && textsOf(role)[0] ? { text: textsOf(role)[0], fact: role.fact } : undefined;
      const isPerson = role !== undefined || words.at(-1) === "full";
      const relation = words.map((word) => RELATION_OF_KEY.get(word)).findLast(Boolean);
      const kind = namesCompany(words) ? "company" : isPerson ? "person" : (relation ?? "other");
      if (/\banonymi[sz]ed\b/.test(key) && !entry.fact.internal) this.standIns.push(...textsOf(entry));
      if (words.includes("preferred"))
        this.preferred.set(key.replace("preferred", "off limits"), entry.fact.internal ? [] : textsOf(entry));
      else if (offLimits || words.some((word) => BANNING_WORDS.has(word)))
        textsOf(entry).forEach((text) => this.ban(text, entry.fact, "banned"));
      else if (!TITLE_ENDINGS.includes(words.at(-1)!) || !byKey.has(key.replace(/ \w+$/, " full"))) {
        // A figure or a date is checked by its subject, and must not pass as a name wherever it stands.
        const names = textsOf(entry).filter((text) => {
          const [value] = readValue(text, entry.key, rules);
          return (
            !value || (kind !== "other" && !/[$€£%]/.test(text) && !(value.amount?.unit && value.display === text))
          );
        });
        for (const text of names) this.add({ text, fact: entry.fact, kind, title });
      }
    }
    for (const name of this.company) this.addShortForm(name);
  }

  add(name: Omit<KnownName, "words">): void {
    // "Marlow Foods (pilot)" is the name of Marlow Foods.
    const text = name.text.replace(/\s+(\(.*\)|[–—-] .*)$/, "").trim();
    const tokens = text.length <= 120 ? tokenize(text) : [];
    const words = nameWords(tokens);
    if (words.length > LONGEST_NAME || !tokens.some(({ kind, lower }) => kind === "word" && lower.length > 1)) return;
    if (
      tokens[0].kind !== "word" &&
      (name.kind === "other" || tokens[0].kind !== "number") &&
      !tokens.some(({ capital, text }) => capital && /[a-z]{2}/.test(text))
    )
      return;
    const known = { ...name, text, words };
    if (name.kind === "company") this.company.push(known);
    if (name.kind === "customer" && name.fact.internal) this.internalCustomers++;
    if (CERTIFICATIONS.at(tokens, 0)) this.certifications.push(known);
    if (name.fact.internal && words.join("").length >= SHORTEST_HIDDEN_NAME) this.internal.push(known);
    if (name.title) this.people.push(known);
    const spellings = [words, ...(words[0] === "the" || words[0] === "a" || words[0] === "an" ? [words.slice(1)] : [])];
    for (const spelling of spellings) {
      const key = spelling.join(" ");
      if (this.byWords.get(key)?.push(known)) continue;
      const list = [known];
      this.byWords.set(key, list);
      for (const variant of [spelling, spelling.map((word) => (word === "and" ? "&" : word))])
        this.exact.add(variant, list);
    }
    if (!/\p{Lu}/u.test(text) || /^an? /.test(text)) return;
    const bare = spellings.at(-1)!;
    this.file(this.byInitials, `${bare.length}${bare[0][0]}`, known);
    const endsInSurname =
      name.kind === "person" || (name.fact.internal && bare.length === 2 && !COMPANY_ENDINGS.has(bare[1]));
    if (bare.length > 1)
      for (const part of endsInSurname ? [bare[0], bare.at(-1)!] : [bare[0]]) this.file(this.byPart, part, known);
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

  private file(map: Map<string, KnownName[]>, key: string, name: KnownName): void {
    if (!map.get(key)?.push(name)) map.set(key, [name]);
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
    return this.banned.within(
      tokens.map((token) => ({ ...token, lower: token.lower === "&" ? "and" : stemOf(token.lower) })),
    );
  }

  /** Certifications on file for the same standard, whatever their grade. */
  ofStandard(words: readonly string[]): KnownName[] {
    const standard = standardKey(words).replace(/(type|level|plus|moderate|high|low|gold|silver|platinum).*/, "");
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
    const written = words.join(" ");
    const allowed = written.length < 6 ? 0 : written.length < 10 ? 1 : words.length > 1 && written.length > 10 ? 3 : 2;
    const sharingPart = words.length > 1 ? [...this.withPart(words[0]), ...this.withPart(words.at(-1)!)] : [];
    let best: { name: KnownName; distance: number } | null = null;
    for (const name of [
      ...sharingPart.slice(0, 50),
      ...(this.byInitials.get(`${words.length}${written[0]}`)?.slice(0, 50) ?? []),
    ]) {
      const surnames =
        name.kind === "person" && words.length > 1 && words.at(-1)!.length > 5
          ? editDistance(words.at(-1)!, name.words.at(-1)!, 1)
          : 2;
      // With the surname all but right, the first name may be further off.
      const slack = surnames <= 1 && words[0][0] === name.words[0][0] ? 2 : 0;
      const distance = editDistance(written, name.words.join(" ").replace(/^the /, ""), allowed + slack);
      if (distance > 0 && distance <= allowed + slack && (!best || distance < best.distance)) best = { name, distance };
    }
    return best?.name ?? null;
  }
}
