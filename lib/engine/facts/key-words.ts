import { scan } from "../extract/scan";
import { tokenize } from "../text/tokenize";
import { lowerAt, type Token } from "../text/token";
import type { ReadingRules } from "../values/amount";
import type { Time } from "../values/time";
import { KEY_FILLERS, SECTION_PREFIXES, SECTIONS } from "../vocabulary/grammar";
import { AFTER_A_LENGTH, BEFORE_A_RATE, FOUNDING_KEYS, KEY_PREPOSITIONS, TARGET_WORDS } from "../vocabulary/keys";
import { ACRONYMS, PLAIN_NAMES } from "../vocabulary/measures";
import { CARDINALS } from "../vocabulary/numbers";
import { RATE_NOUNS, RATE_WORDS, type Rate } from "../vocabulary/units";
import { isPlural } from "../words/plural";
import { termOf, termsOf, type Term } from "../words/terms";

/** What a key, label or alias says about its fact. */
export interface KeyWords {
  words: string[];
  tokens: Token[];
  terms: Term[];
  /** What it counts or measures. */
  noun: Term | null;
  /** That noun is a plural. */
  counts: boolean;
  time: Time | null;
  rate: Rate | null;
  target: boolean;
  internal: boolean;
  offLimits: boolean;
}

const CONVENTIONS = /\b(internal only|off limits|must not say|ok to name)\b/g;
/** Where camel case parts two words. "iOS" and "SaaS" stay whole. */
const CAMEL_BREAK = new RegExp(
  [
    /(?<=[a-z]{2})(?=[A-Z])/, // current|ARR
    /(?<=(?:^|[a-z])[A-Z][a-z])(?=[A-Z][a-z]{2}|[A-Z]{2})/, // timeTo|Hire
    /(?<=[a-z]\d+)(?=[A-Z][a-z])/, // q3|Revenue
    /(?<=[a-z][A-Z])(?=[A-Z][a-z]{2})/, // seriesA|Amount
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
/** In `sales_director`, "sales" is part of a post, and no section. */
const PART_OF_A_POST = /^(full|role|title|name|lead|head|director)/i;

/** `currentARR`, `current_arr` and "Current ARR" are the same words. */
export function splitKey(key: string): string {
  return key
    .replace(CAMEL_BREAK, " ")
    .replace(/([A-Z]{2})([A-Z][a-z]{2})/g, "$1 $2") // ARR|Growth
    .replace(/([a-z]{3})(\d{2})/gi, "$1 $2") // revenue|2024
    .replace(/[_./:-]+/g, " ")
    .replace(/\b(\d+)d\b/g, "$1 day")
    .trim();
}

/** "Per month" outranks "annual", as in a monthly price on an annual plan. */
export function rateIn(tokens: readonly Token[], from: number = 0, to: number = tokens.length): Rate | null {
  let implied: Rate | null = null;
  for (let i = from; i < to; i++) {
    const { lower } = tokens[i];
    const isPer = RATE_NOUNS.has(lower) && i > from && BEFORE_A_RATE.has(tokens[i - 1].lower);
    if (isPer && !AFTER_A_LENGTH.has(lowerAt(tokens, i + 1))) return RATE_NOUNS.get(lower)!;
    implied ??= RATE_WORDS.get(lower) ?? null;
  }
  return implied;
}

/** `org.founded` and `hr_headcount` are filed under a section, which says nothing of what they measure. */
function withoutSection(key: string): string {
  const [, section, mark, rest] = /^([a-z]+)([._/])(.+)$/i.exec(key) ?? [];
  const sections = mark === "_" ? SECTION_PREFIXES : SECTIONS;
  return section && sections.has(section.toLowerCase()) && !PART_OF_A_POST.test(rest) ? rest : key;
}

/** The last plural before any preposition, or else the last telling word there: "price" in `price_after_grant`. */
function nounOf(tokens: readonly Token[], terms: readonly (Term | null)[]): Pick<KeyWords, "noun" | "counts"> {
  const telling = tokens.map((_, at) => at).filter((at) => terms[at] && !terms[at].minor);
  const end = tokens.findIndex(({ lower }, at) => at > telling[0] && !terms[at] && KEY_PREPOSITIONS.has(lower));
  const head = telling.filter((at) => end < 0 || at < end);
  const plural = head.findLast((at) => isPlural(tokens[at]));
  const at = plural ?? head.at(-1);
  return { noun: at === undefined ? null : terms[at], counts: plural !== undefined };
}

/** A month is read as one only with a capital, so each word gets one. A lone "apr" is a rate of interest. */
function tokensOfKey(spaced: string): Token[] {
  return tokenize(
    spaced
      .replace(CONVENTIONS, "")
      .replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
      .replace(/\bUs\b/, "US")
      .replace(/\bApr\b(?! \d)/, "apr"),
  );
}

/** The term of each token that tells what is measured, then any term that the key implies. */
function termsOfKey(tokens: readonly Token[], times: readonly Time[]): (Term | null)[] {
  const terms = termsOf(tokens).map((term, i) => {
    const word = tokens[i].lower;
    const isTime = times.some(({ kind, from, to }) => kind !== "earlier" && i >= from && i < to);
    if (isTime || KEY_FILLERS.has(word) || TARGET_WORDS.has(word)) return null;
    const spelled = word === "one" ? undefined : CARDINALS.get(word);
    return tokens[i].kind === "number" || spelled ? termOf(String(spelled ?? word)) : term;
  });
  if (FOUNDING_KEYS.at(tokens, 0)?.to === tokens.length) terms.fill(termOf("founding"));
  else if (tokens.at(-1)?.lower === "since") terms.push(termOf("founding"));
  if (times.some(({ kind }) => kind === "ever")) terms.push(termOf("ever"));
  return terms;
}

export function distinct(terms: readonly Term[]): Term[] {
  return [...new Map(terms.map((term) => [term.id, term])).values()];
}

export function readKey(key: string, rules: ReadingRules): KeyWords {
  const spaced = splitKey(withoutSection(key)).toLowerCase();
  const tokens = tokensOfKey(spaced);
  const words = tokens.map(({ lower }) => lower);
  const { times } = scan(tokens, rules);
  const time = times.find(({ kind, periods }) => (kind === "named" || kind === "relative") && periods.length) ?? null;
  const terms = termsOfKey(tokens, times);
  return {
    words,
    tokens,
    time,
    ...nounOf(tokens, terms),
    terms: distinct(terms.filter((term) => term !== null)),
    // In `price_per_seat_month`, one "per" serves for both.
    rate: rateIn(tokens) ?? (words.includes("per") ? (RATE_NOUNS.get(words.at(-1)!) ?? null) : null),
    target: words.some((word) => TARGET_WORDS.has(word)),
    internal: /\binternal only\b/.test(spaced),
    offLimits: /\boff limits\b/.test(spaced),
  };
}

function plainWord(word: string): string {
  const lower = word.toLowerCase();
  const isAcronym = ACRONYMS.has(lower) || /^fy\d*$/.test(lower);
  return PLAIN_NAMES.get(lower) ?? (isAcronym ? word.toUpperCase() : word);
}

/** "Annual recurring revenue" for `current_arr`. */
export function plainName(key: string): string {
  const words = splitKey(key)
    .replace(/\bmust not say\b/i, "")
    .trim()
    .split(/\s+/);
  const name = words
    .filter((word, i) => !(i === 0 && words.length > 1 && word.toLowerCase() === "current"))
    .map(plainWord)
    .join(" ")
    .replace(/ internal only$/i, " (internal only)")
    .replace(/(?<=^named .+ )(?:public|anonymi[sz]ed)$/i, "($&)")
    .replace(/ full$/, "")
    .replace(/\bseries ([a-f])\b/i, (_, letter: string) => `Series ${letter.toUpperCase()}`);
  return name.charAt(0).toUpperCase() + name.slice(1);
}
