import { shown, TruthError, type Place } from "./truth-error";

export type Fields = Record<string, unknown>;

const COMMENT = /^(?:[_$]+(?:comments?|notes?)\d*$|\/\/)/i;
const REMARK = /^(?:comments?|notes?|remarks?|description)$/i;

export function isObject(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function readObject(value: unknown, place: Place, expected: string): Fields {
  if (!isObject(value)) throw new TruthError(place, `expected ${expected}, but found ${shown(value)}.`);
  return value;
}

/** JSON has no comments, so people write them as keys. */
export function isComment(name: string): boolean {
  return COMMENT.test(name);
}

export interface Shape {
  /** What one of its names is called in a message: "field". */
  noun: string;
  names: readonly string[];
  /** Names that say nothing a verdict could depend on. They are dropped. */
  harmless?: RegExp;
  /** Other words for a name, for the suggestion. */
  meant?: ReadonlyMap<string, string>;
}

/** An unknown name is refused, because ignoring a misspelt `internal` would let a secret out. */
export function refuseUnknown(fields: Fields, shape: Shape, place: Place): void {
  for (const name of Object.keys(fields)) {
    if (shape.names.includes(name) || isComment(name) || REMARK.test(name) || shape.harmless?.test(name)) continue;
    const meant = shape.meant?.get(name.toLowerCase()) ?? closest(name, shape.names);
    const advice = meant ? `Did you mean "${meant}"?` : `The ${shape.noun}s are ${shape.names.join(", ")}.`;
    throw new TruthError([...place, name], `unknown ${shape.noun} ${shown(name)}. ${advice}`);
  }
}

function closest(name: string, names: readonly string[]): string | undefined {
  const pairsOf = (word: string): string[] => {
    const letters = `^${word.toLowerCase().replace(/[^a-z]/g, "")}$`;
    return Array.from({ length: letters.length - 1 }, (_, at) => letters.slice(at, at + 2));
  };
  const typed = pairsOf(name.slice(0, 40));
  const scored = names.map((candidate) => {
    const pairs = pairsOf(candidate);
    return {
      candidate,
      share: (2 * pairs.filter((pair) => typed.includes(pair)).length) / (pairs.length + typed.length),
    };
  });
  return scored.filter(({ share }) => share >= 0.5).sort((a, b) => b.share - a.share)[0]?.candidate;
}

export function readText(value: unknown, place: Place): string {
  if (typeof value === "string") return value;
  if (typeof value === "number" && Number.isFinite(value)) return String(value);
  throw new TruthError(place, `expected text, but found ${shown(value)}.`);
}

export function readFlag(value: unknown, place: Place): boolean {
  if (typeof value === "boolean") return value;
  if (typeof value === "string" && /^(?:true|yes|false|no)$/i.test(value)) return /^[ty]/i.test(value);
  throw new TruthError(place, `expected true or false, but found ${shown(value)}.`);
}

export function readWholeNumber(value: unknown, place: Place, least: number, most = Infinity): number {
  const number = typeof value === "string" && /^\d+$/.test(value.trim()) ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= least && number <= most) return number;
  const range = most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`;
  throw new TruthError(place, `expected a whole number${range}, but found ${shown(value)}.`);
}

/** One item where a list belongs is a list of one, and an empty item is no item. */
export function readList<Item>(value: unknown, place: Place, readItem: (item: unknown, place: Place) => Item): Item[] {
  if (value == null) return [];
  if (!Array.isArray(value)) return [readItem(value, place)];
  return value.flatMap((item, index) => (item == null ? [] : [readItem(item, [...place, index])]));
}
