import type { Step } from "./step";

/** A text that the agent has seen or sent to a tool. */
export interface Source {
  text: string;
  message: number;
  /** Set for a tool's output. */
  step?: Step;
  origin: "output" | "request" | "person";
}

const RECENT_SOURCES = 80;
const NAME = /[a-z\d_][\w.-]*[a-z\d_]/g;

/**
 * Finds the latest text that holds a name. Most names were seen a moment ago, so recent texts are searched directly.
 * Older ones are indexed once, and only if a search gets that far, which keeps a long run linear.
 */
export class Mentions {
  private readonly sources: Source[] = [];
  private readonly lowered: (string | undefined)[] = [];
  private readonly older = new Map<string, number>();
  private indexed = 0;

  add(source: Source): void {
    if (source.text) this.sources.push(source);
  }

  find(
    name: string,
    accept: (source: Source, offset: number) => boolean = () => true,
  ): { source: Source; offset: number } | null {
    const wanted = name.toLowerCase();
    const look = (at: number): { source: Source; offset: number } | null => {
      const source = this.sources[at];
      const offset = offsetOfName((this.lowered[at] ??= source.text.toLowerCase()), wanted);
      return offset >= 0 && accept(source, offset) ? { source, offset } : null;
    };
    const oldestRecent = Math.max(0, this.sources.length - RECENT_SOURCES);
    for (let at = this.sources.length - 1; at >= oldestRecent; at -= 1) {
      const found = look(at);
      if (found) return found;
    }
    this.indexUpTo(oldestRecent);
    for (const key of wanted.match(NAME) ?? []) {
      const at = this.older.get(key);
      const found = at === undefined ? null : look(at);
      if (found) return found;
    }
    return null;
  }

  private indexUpTo(end: number): void {
    for (; this.indexed < end; this.indexed += 1) {
      for (const name of this.sources[this.indexed].text.toLowerCase().match(NAME) ?? []) {
        this.older.set(name, this.indexed);
        // A short hash stands for the long one.
        if (name.length === 40)
          for (const length of [7, 8, 10, 12]) this.older.set(name.slice(0, length), this.indexed);
      }
      this.lowered[this.indexed] = undefined;
    }
  }
}

/** Where a name starts a word, so that `auth.ts` is not found in `oauth.ts`. Both are in lower case. */
export function offsetOfName(text: string, name: string): number {
  if (!name) return -1;
  const endsInDigit = /\d$/.test(name) && !/^[\da-f]{7,}$/.test(name);
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const before = text.slice(Math.max(0, at - 2), at);
    const joined =
      /[a-z\d]$/.test(before) &&
      /^[a-z\d]/.test(name) &&
      !/\\[nt]$/.test(before) &&
      !(before.endsWith("v") && /^\d/.test(name));
    if (!joined && !(endsInDigit && /\d/.test(text[at + name.length] ?? ""))) return at;
  }
  return -1;
}
