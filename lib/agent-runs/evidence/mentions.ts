import { NameIndex, namesIn } from "../text/name-index";
import { SearchableText } from "../text/searchable-text";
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

/** Finds the latest text that holds a name. Most names were seen a moment ago, so recent texts are searched first. */
export class Mentions {
  private readonly sources: Source[] = [];
  /** One for each source, or null until it is searched. */
  private readonly searchable: (SearchableText | null)[] = [];
  private readonly older = new NameIndex(this.sources);

  add(source: Source): void {
    if (!source.text) return;
    this.sources.push(source);
    const count = this.searchable.push(null);
    if (count > RECENT_SOURCES) this.searchable[count - RECENT_SOURCES - 1] = null;
  }

  /** The latest source that holds the name as it is written; failing that, in any letter case. */
  find(name: string, accept: (source: Source, offset: number) => boolean = () => true): Mention | null {
    const lower = name.toLowerCase();
    const look = (at: number, anyCase: boolean): Mention | null => {
      const source = this.sources[at];
      const text = (this.searchable[at] ??= new SearchableText(source.text));
      const isAccepted = (offset: number): boolean => accept(source, offset);
      const offset = anyCase ? text.inLowerCase.offsetOf(lower, isAccepted) : text.offsetOf(name, isAccepted);
      return offset < 0 ? null : { source, offset };
    };
    const oldestRecent = Math.max(0, this.sources.length - RECENT_SOURCES);
    const lookInRecent = (anyCase: boolean): Mention | null => {
      for (let at = this.sources.length - 1; at >= oldestRecent; at -= 1) {
        const found = look(at, anyCase);
        if (found) return found;
      }
      return null;
    };
    const recent = lookInRecent(false) ?? (/[a-z]/.test(lower) ? lookInRecent(true) : null);
    if (recent) return recent;
    for (const key of oldestRecent ? namesIn(name) : []) {
      const at = this.older.latestWith(key, oldestRecent);
      const found = at === undefined ? null : look(at, true);
      if (found) return found;
    }
    return null;
  }
}
