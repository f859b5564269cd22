const NAME = /[a-z\d_][\w.-]*[a-z\d_]/g;
const FULL_HASH = 40;
const SHORT_HASHES = [7, 8, 10, 12];
/** To index every name costs about as much as to search for this many. */
const NAMES_SEARCHED = 16;

/** The names in a text, in lower case: its words, numbers, file names and the like. */
export function namesIn(text: string): string[] {
  return text.toLowerCase().match(NAME) ?? [];
}

/** A short hash stands for the long one. */
function keysOf(text: string): string[] {
  const names = namesIn(text);
  const hashes = names.filter((name) => name.length === FULL_HASH && /^[\da-f]+$/.test(name));
  for (const hash of hashes) names.push(...SHORT_HASHES.map((length) => hash.slice(0, length)));
  return names;
}

/**
 * Finds the latest of a growing list of texts that holds a name. The first few names are searched for, and after that
 * every text is indexed once, which keeps a long run linear.
 */
export class NameIndex {
  private readonly latest = new Map<string, number>();
  private readonly searchedUpTo = new Map<string, number>();
  private indexed = 0;

  constructor(private readonly sources: readonly { text: string }[]) {}

  /** The place of that text among those before `end`, which may only grow. `name` is one that `namesIn` gave. */
  latestWith(name: string, end: number): number | undefined {
    if (this.searchedUpTo.size < NAMES_SEARCHED) this.search(name, end);
    else this.indexUpTo(end);
    return this.latest.get(name);
  }

  private search(name: string, end: number): void {
    const start = this.searchedUpTo.get(name) ?? 0;
    this.searchedUpTo.set(name, end);
    const mayGoOn = name.length > FULL_HASH || /^[\da-f]{7,}$/.test(name);
    const sign = new RegExp(`\\b${name.slice(0, FULL_HASH).replaceAll(".", "\\.")}${mayGoOn ? "" : "\\b"}`, "i");
    for (let at = end - 1; at >= start; at -= 1) {
      const { text } = this.sources[at];
      if (!sign.test(text) || !keysOf(text).includes(name)) continue;
      this.latest.set(name, at);
      return;
    }
  }

  private indexUpTo(end: number): void {
    for (; this.indexed < end; this.indexed += 1)
      keysOf(this.sources[this.indexed].text).forEach((key) => this.latest.set(key, this.indexed));
  }
}
