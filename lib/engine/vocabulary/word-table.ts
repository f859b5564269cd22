import { slotOf, SLOTS, type Token } from "../text/token";

/** The same text as a property key. Two such strings compare by address, which makes every look-up quicker. */
export function intern(text: string): string {
  return Object.keys({ [text]: true })[0];
}

/** A set from words separated by spaces. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/).map(intern));
}

/** The entries of a comma-separated list. */
export function entriesOf(list: string): string[] {
  return list
    .split(",")
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/** Maps each word of each list to the list's name. */
export function wordMap<Name extends string>(lists: Record<Name, string>): ReadonlyMap<string, Name> {
  const pairs = Object.entries<string>(lists).flatMap(([name, words]) =>
    [...wordSet(words)].map((word): [string, Name] => [word, name as Name]),
  );
  return new Map(pairs);
}

interface Node<Meaning> {
  meaning?: Meaning;
  next?: Map<string, Node<Meaning>>;
}

export interface PhraseMatch<Meaning> {
  meaning: Meaning;
  from: number;
  /** The index after the phrase's last token. */
  to: number;
}

const LONGEST_CUE = 7;

/** A bit for each slot, so that the many tables stay in the processor's cache. */
class SlotSet {
  private readonly bits = new Int32Array(SLOTS / 32);

  add(slot: number): void {
    this.bits[slot >> 5] |= 1 << slot;
  }

  has(slot: number): boolean {
    return (this.bits[slot >> 5] & (1 << slot)) !== 0;
  }
}

/** Finds phrases among tokens. A hyphen between two words reads as a space. */
export class PhraseTable<Meaning> {
  private readonly root: Node<Meaning> = { meaning: undefined, next: undefined };
  /** By slot, whether some word opens a phrase, and whether some word ends one. */
  private readonly openers = new SlotSet();
  private readonly closers = new SlotSet();

  /** From comma-separated phrases, each list under its meaning. */
  static of<Name extends string>(lists: Record<Name, string>): PhraseTable<Name> {
    const table = new PhraseTable<Name>();
    for (const [name, list] of Object.entries<string>(lists)) {
      for (const phrase of entriesOf(list)) table.add(phrase.split(/\s+/), name as Name);
    }
    return table;
  }

  add(words: readonly string[], meaning: Meaning): void {
    let node = this.root;
    for (const word of words) {
      node.next ??= new Map();
      if (!node.next.has(word)) node.next.set(intern(word), { meaning: undefined, next: undefined });
      node = node.next.get(word)!;
    }
    node.meaning ??= meaning;
    if (!words.length) return;
    this.openers.add(slotOf(words[0]));
    this.closers.add(slotOf(words.at(-1)!));
  }

  firstWords(): string[] {
    return [...(this.root.next?.keys() ?? [])];
  }

  /** The longest phrase that starts at `from` and ends by `limit`. */
  at(tokens: readonly Token[], from: number, limit: number = tokens.length): PhraseMatch<Meaning> | null {
    return from >= 0 && from < limit && this.openers.has(tokens[from].slot) ? this.follow(tokens, from, limit) : null;
  }

  private follow(tokens: readonly Token[], from: number, limit: number): PhraseMatch<Meaning> | null {
    let node = this.root.next?.get(tokens[from].lower);
    if (!node) return null;
    let found = node.meaning === undefined ? null : { meaning: node.meaning, from, to: from + 1 };
    for (let i = from + 1; i < limit && node.next; i++) {
      if (tokens[i].lower === "-" && !tokens[i].spaced && !node.next.has("-")) continue;
      node = node.next.get(tokens[i].lower);
      if (!node) break;
      if (node.meaning !== undefined) found = { meaning: node.meaning, from, to: i + 1 };
    }
    return found;
  }

  /** The longest phrase that ends just before `to`. */
  before(tokens: readonly Token[], to: number): PhraseMatch<Meaning> | null {
    if (to < 1 || to > tokens.length || !this.closers.has(tokens[to - 1].slot)) return null;
    for (let from = Math.max(0, to - LONGEST_CUE); from < to; from++) {
      const found = this.at(tokens, from, to);
      if (found?.to === to) return found;
    }
    return null;
  }

  /** Every phrase between two indexes, from left to right. */
  within(tokens: readonly Token[], from: number = 0, to: number = tokens.length): PhraseMatch<Meaning>[] {
    const all: PhraseMatch<Meaning>[] = [];
    const limit = Math.min(to, tokens.length);
    for (let i = Math.max(0, from); i < limit; i++) {
      const found = this.openers.has(tokens[i].slot) ? this.follow(tokens, i, limit) : null;
      if (found) {
        all.push(found);
        i = found.to - 1;
      }
    }
    return all;
  }

  occursIn(tokens: readonly Token[], from: number = 0, to: number = tokens.length): boolean {
    const limit = Math.min(to, tokens.length);
    for (let i = Math.max(0, from); i < limit; i++)
      if (this.openers.has(tokens[i].slot) && this.follow(tokens, i, limit)) return true;
    return false;
  }
}

/** A table whose phrases all mean the same. */
export function phrases(list: string): PhraseTable<"found"> {
  return PhraseTable.of({ found: list });
}
