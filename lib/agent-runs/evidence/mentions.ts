import { offsetOfName } from "../text/excerpts";
import type { Step } from "./step";

/** A text that the agent has seen or sent to a tool. */
export interface Source {
  text: string;
  /** Set for a tool's output. */
  step: Step | null;
  origin: "output" | "request" | "person";
}

export interface Mention {
  source: Source;
  offset: number;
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

  /** The latest source that holds the name as it is written; failing that, in any letter case. */
  find(name: string, accept: (source: Source, offset: number) => boolean = () => true): Mention | null {
    const lower = name.toLowerCase();
    const look = (at: number, anyCase: boolean): Mention | null => {
      const source = this.sources[at];
      const [text, wanted] = anyCase ? [(this.lowered[at] ??= source.text.toLowerCase()), lower] : [source.text, name];
      const offset = offsetOfName(text, wanted, (offset) => accept(source, offset));
      return offset < 0 ? null : { source, offset };
    };
    const oldestRecent = Math.max(0, this.sources.length - RECENT_SOURCES);
    for (const anyCase of /[a-z]/.test(lower) ? [false, true] : [false]) {
      for (let at = this.sources.length - 1; at >= oldestRecent; at -= 1) {
        const found = look(at, anyCase);
        if (found) return found;
      }
    }
    this.indexUpTo(oldestRecent);
    for (const key of lower.match(NAME) ?? []) {
      const at = this.older.get(key);
      const found = at === undefined ? null : look(at, true);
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
