import type { ReadingRules } from "../values/amount";
import { BANNING_WORDS, COMPANY_NOUNS, RELATION_OF_KEY, WHOLE_COMPANY_KEYS } from "../vocabulary/names";
import type { KeyWords } from "./key-words";
import type { KnownName } from "./name-index";
import type { Entry } from "./read-fact";
import { hasNoValue, readValue } from "./read-value";

const TITLE_ENDINGS = ["role", "title"];

/** `company`, `appName`, `org.legal_name`. */
function namesCompany(words: readonly string[]): boolean {
  const rest = words.filter((word) => word !== "name");
  return (
    rest.every((word) => COMPANY_NOUNS.has(word)) &&
    (rest.length < words.length || WHOLE_COMPANY_KEYS.has(words.join(" ")))
  );
}

export function textsOf({ entry: { value } }: Entry): string[] {
  return (Array.isArray(value) ? value : [value]).filter(
    (item): item is string => typeof item === "string" && !hasNoValue(item),
  );
}

export function holdsBannedTerms({ key }: Entry): boolean {
  return key.offLimits || key.words.some((word) => BANNING_WORDS.has(word));
}

function kindOf(words: readonly string[], hasRole: boolean): KnownName["kind"] {
  if (namesCompany(words)) return "company";
  if (hasRole || words.at(-1) === "full") return "person";
  return words.map((word) => RELATION_OF_KEY.get(word)).findLast(Boolean) ?? "other";
}

/** A figure or a date is checked by its subject, and must not pass as a name wherever it stands. */
function isFigure(text: string, kind: KnownName["kind"], key: KeyWords, rules: ReadingRules): boolean {
  const [value] = readValue(text, key, rules);
  if (!value) return false;
  const isQuantity = Boolean(value.amount?.unit) && value.display === text;
  return kind === "other" || isQuantity || /[$€£%]/.test(text);
}

/** The names in one entry. `byKey` holds all entries by their spaced keys, since `ceo_role` completes `ceo_full`. */
export function namesUnder(
  key: string,
  byKey: ReadonlyMap<string, Entry>,
  rules: ReadingRules,
): Omit<KnownName, "words">[] {
  const entry = byKey.get(key)!;
  const { words } = entry.key;
  const last = words.at(-1)!;
  if (TITLE_ENDINGS.includes(last) && byKey.has(key.replace(/ \w+$/, " full"))) return [];
  const person = last === "full" || last === "name" ? key.replace(/( full| name)+$/, "") : key;
  const role = TITLE_ENDINGS.map((ending) => byKey.get(`${person} ${ending}`)).find(Boolean);
  const title = role && textsOf(role)[0] ? { text: textsOf(role)[0], fact: role.fact } : undefined;
  const kind = kindOf(words, role !== undefined);
  return textsOf(entry)
    .filter((text) => !isFigure(text, kind, entry.key, rules))
    .map((text) => ({ text, fact: entry.fact, kind, title }));
}
