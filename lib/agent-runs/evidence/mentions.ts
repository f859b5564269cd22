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

type SourceTest = (source: Source) => boolean;
type PlaceTest = (text: string, offset: number) => boolean;

interface Search {
  name: string;
  among: SourceTest;
  accept: PlaceTest | undefined;
  anyCase: boolean;
}

const ANY: SourceTest = () => true;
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

  /**
   * The latest source that holds the name as it is written; failing that, in any letter case.
   * `among` chooses the sources, and `accept` the places in them.
   */
  find(name: string, among: SourceTest = ANY, accept?: PlaceTest): Mention | null {
    const lower = name.toLowerCase();
    const search = { name, among, accept, anyCase: false };
    const inAnyCase = { name: lower, among, accept, anyCase: true };
    const oldestRecent = Math.max(0, this.sources.length - RECENT_SOURCES);
    const recent =
      this.lookBack(search, oldestRecent) ?? (/[a-z]/.test(lower) ? this.lookBack(inAnyCase, oldestRecent) : null);
    if (recent) return recent;
    for (const key of oldestRecent ? namesIn(name) : []) {
      const at = this.older.latestWith(key, oldestRecent);
      const found = at === undefined ? null : this.lookIn(at, inAnyCase);
      if (found) return found;
    }
    return null;
  }

  private lookBack(search: Search, oldest: number): Mention | null {
    for (let at = this.sources.length - 1; at >= oldest; at -= 1) {
      const found = this.lookIn(at, search);
      if (found) return found;
    }
    return null;
  }

  private lookIn(at: number, { name, among, accept, anyCase }: Search): Mention | null {
    const source = this.sources[at];
    if (!among(source)) return null;
    const text = (this.searchable[at] ??= new SearchableText(source.text));
    const offset = (anyCase ? text.inLowerCase : text).offsetOf(name, accept && ((at) => accept(source.text, at)));
    return offset < 0 ? null : { source, offset };
  }
}
