import type { Knowledge } from "../facts/truth-index";
import type { Audience } from "../report/report";
import { wordsIn } from "../sources/find/keys";
import type { SourceIndex } from "../sources/source-index";

const MOST_WORDS_SOUGHT = 12;
/** Each search reads passages, so a draft of nothing but citations gets only so many. The rest stay unverified. */
const MOST_SEARCHES = 300;
const URL =
  /(?:https?:\/\/|www\.)[^\s<>)\]"”|]+|\b[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,3}\.[a-z]{2,12}\b(?:\/[^\s<>)\]"”|]*)?/gi;

function plain(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{Nd}]+/gu, " ")
    .trim()} `;
}

function bareUrl(url: string): string {
  return url
    .toLowerCase()
    .replace(/^(https?:\/\/)?(www\.)?/, "")
    .replace(/[/.,;:!?*']{1,8}$/, "");
}

function urlsIn(text: string): string[] {
  return (text.match(URL) ?? []).map(bareUrl);
}

interface Wording {
  statements: Set<string>;
  urls: Set<string>;
}

const wordings = new WeakMap<Knowledge, Map<boolean, Wording>>();

function wordingOf(knowledge: Knowledge, withInternal: boolean): Wording {
  if (!wordings.has(knowledge)) wordings.set(knowledge, new Map());
  const known = wordings.get(knowledge)!;
  if (!known.has(withInternal)) {
    const texts = knowledge.entries
      .filter(({ fact, key }) => (withInternal || !fact.internal) && !key.offLimits)
      .flatMap(({ entry }) => [entry.value, entry.source].flat())
      .filter((value) => typeof value === "string");
    const statements = new Set(texts.flatMap((text) => text.split(/(?<=[.!?])\s/)).map(plain));
    known.set(withInternal, { statements, urls: new Set(texts.flatMap(urlsIn)) });
  }
  return known.get(withInternal)!;
}

/** Looks up exact wording in the ground truth and the sources. For an external draft, internal ones do not count. */
export class OnFile {
  private searches = 0;

  constructor(
    private readonly knowledge: Knowledge,
    private readonly audience: Audience,
    private readonly sources?: SourceIndex,
  ) {}

  /** Where the words stand, word for word. */
  states(words: string): "ground_truth_direct" | "source" | null {
    const sought = plain(words);
    if (wordingOf(this.knowledge, this.audience !== "external").statements.has(sought)) return "ground_truth_direct";
    return this.passagesWith(words).some((passage) => plain(passage).includes(sought)) ? "source" : null;
  }

  /** A site's front page goes with any of its pages, but one page does not vouch for another. */
  holdsUrl(url: string, brief: string): boolean {
    const sought = bareUrl(url);
    const onFile = wordingOf(this.knowledge, this.audience !== "external").urls;
    const covers = (known: string): boolean => known === sought || known.split("/")[0] === sought;
    return (
      onFile.has(sought) ||
      urlsIn(brief).some(covers) ||
      (!sought.includes("/") && [...onFile].some(covers)) ||
      this.passagesWith(sought).some((passage) => urlsIn(passage).some(covers))
    );
  }

  private passagesWith(words: string): string[] {
    if (!this.sources || this.searches++ >= MOST_SEARCHES) return [];
    const { open, internal } = this.sources;
    const sought = wordsIn(words).slice(0, MOST_WORDS_SOUGHT);
    return (this.audience === "external" ? [open] : [open, internal])
      .flatMap((shelf) => shelf.holdingAll(sought, this.knowledge.rules))
      .map((reading) =>
        reading.kind === "prose" ? reading.document.text : reading.cells.map(({ content }) => content.text).join(" | "),
      );
  }
}
