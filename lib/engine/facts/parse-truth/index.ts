import { LimitError } from "../../input-error";
import { MAX_FACTS, type ApprovedQuote, type FactEntry, type TruthFile } from "../truth-file";
import { isComment, readList, readObject, readText, refuseUnknown, type Fields, type Shape } from "./fields";
import { parseFact, readScalar } from "./parse-fact";
import { parseSettings } from "./parse-settings";
import { dateOrderOf } from "./read-day";
import { TruthError, type Place } from "./truth-error";

export { readDay, readMonth, readUnambiguousDay, type DateOrder } from "./read-day";
export { TruthError, type Place } from "./truth-error";

const WRAPPER = "ground_truth_lock";

const METADATA =
  /^(?:[$_].*|x-.*|(?:schema_)?version|meta(?:data)?|title|name|owner|author|(?:last_)?(?:updated|created|generated|exported|locked)(?:_(?:at|on|by))?)$/i;

const FILE: Shape = {
  noun: "section",
  names: ["static", "dynamic", "anti_facts", "quotes", "settings"],
  harmless: METADATA,
  meant: new Map(Object.entries({ facts: "static", metrics: "dynamic", config: "settings" })),
};

const QUOTE: Shape = {
  noun: "field",
  names: ["speaker", "text"],
  harmless: /^(?:role|title|company|source|url|context|date|as_of)$/,
  meant: new Map(Object.entries({ quote: "text", author: "speaker", name: "speaker", by: "speaker" })),
};

/**
 * Validates a ground truth, and gives it with every fact in its object form, every `as_of` as YYYY-MM-DD and every
 * setting filled in. What it gives is valid input. It throws an InputError that names the place and the cause.
 */
export function parseTruth(input: unknown): TruthFile {
  const { file, top } = unwrap(input);
  refuseUnknown(file, FILE, top);
  const settings = parseSettings(file.settings, [...top, "settings"]);
  const [fixed, changing, banned] = ["static", "dynamic", "anti_facts"].map((name) => entriesOf(file, name, top));

  const count = fixed.length + changing.length;
  if (count > MAX_FACTS) {
    throw new LimitError(`The ground truth has ${count.toLocaleString("en-US")} facts, over the limit of 10,000.`);
  }
  const staticKeys = new Set(fixed.map(({ key }) => key));
  const repeated = changing.find(({ key }) => staticKeys.has(key));
  if (repeated) throw new TruthError(repeated.place, 'this fact is also in "static". Keep one of the two.');

  const order = dateOrderOf(settings.locale);
  // Object.fromEntries makes `__proto__` an ordinary key, where assignment would not.
  const facts = (entries: Entry[]): Record<string, FactEntry> =>
    Object.fromEntries(entries.map(({ key, value, place }) => [key, parseFact(value, place, order)]));
  return {
    static: facts(fixed),
    dynamic: facts(changing),
    anti_facts: Object.fromEntries(banned.map(({ key, value, place }) => [key, readList(value, place, readScalar)])),
    quotes: readList(file.quotes, [...top, "quotes"], readQuote),
    settings,
  };
}

function unwrap(input: unknown): { file: Fields; top: Place } {
  const expected = 'a ground truth: an object with sections such as "static" and "dynamic"';
  const outer = readObject(input, [], expected);
  if (!Object.hasOwn(outer, WRAPPER)) return { file: outer, top: [] };
  const outside = FILE.names.find((section) => Object.hasOwn(outer, section));
  if (outside) throw new TruthError([outside], `this section is outside "${WRAPPER}". Move it inside.`);
  refuseUnknown(outer, { ...FILE, names: [WRAPPER, ...FILE.names] }, []);
  return { file: readObject(outer[WRAPPER], [WRAPPER], expected), top: [WRAPPER] };
}

interface Entry {
  key: string;
  value: unknown;
  place: Place;
}

function entriesOf(file: Fields, section: string, top: Place): Entry[] {
  const written = file[section];
  if (written == null || (Array.isArray(written) && written.length === 0)) return [];
  return Object.entries(readObject(written, [...top, section], "an object of keys and their values"))
    .filter(([key]) => !isComment(key))
    .map(([key, value]) => {
      const place = [...top, section, key];
      if (!key.trim()) throw new TruthError(place, "a key cannot be empty: it says what the fact is about.");
      return { key, value, place };
    });
}

function readQuote(item: unknown, place: Place): ApprovedQuote {
  const fields = readObject(item, place, 'a quote such as {"speaker": "…", "text": "…"}');
  refuseUnknown(fields, QUOTE, place);
  const required = (name: string): string => {
    const text = readText(fields[name] ?? "", [...place, name]);
    if (!text.trim()) throw new TruthError(place, `a quote needs its "${name}".`);
    return text;
  };
  return { speaker: required("speaker"), text: required("text") };
}
