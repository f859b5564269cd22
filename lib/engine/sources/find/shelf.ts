import type { ReadingRules } from "../../values/amount";
import { cutSource } from "../cut/cut-source";
import type { Passage, Row, SourceText } from "../cut/passage";
import { readProse, type ProseReading } from "../read/read-prose";
import { RowReader, type RowReading } from "../read/read-row";
import { folded, isNumber, keysOfText, keysOfWord, numberKeys, spaced, wordKey, wordsIn } from "./keys";
import { Postings, type Query } from "./postings";

export type PassageReading = ProseReading | RowReading;

interface Search {
  /** The key of the figure that is sought. */
  value?: string;
  /** How many passages of each kind to read. */
  most?: number;
}

const MOST_PROSE_READ = 8;
const MOST_ROWS_READ = 24;
const MOST_READ_WHOLE = 150;
const MOST_READINGS_KEPT = 600;
const NUMBERED_NAME = /\b[A-Z][A-Za-z]{0,20}[- ]\d{1,5}\b/g;

/**
 * A set of documents, cut into passages and filed by word and number. Reading a passage in full costs far more than
 * filing it, so that waits until a check retrieves it.
 */
export class Shelf {
  private readonly passages: Passage[] = [];
  private readonly sources: SourceText[] = [];
  private readonly extents = new Map<SourceText, [from: number, to: number]>();
  private readonly prose = new Postings();
  private readonly rows = new Postings();
  private readonly lowerCase = new Set<string>();
  private readonly cellNames = new Set<string>();
  private readonly readings = new Map<number, PassageReading>();
  private rowReader: RowReader | null = null;

  constructor(sources: readonly SourceText[]) {
    const keys = new KeyCache();
    for (const source of sources) {
      const first = this.passages.length;
      for (const passage of cutSource(source.text)) this.file(passage, source, keys);
      this.extents.set(source, [first, this.passages.length]);
    }
  }

  private file(passage: Passage, source: SourceText, keys: KeyCache): void {
    const id = this.passages.push(passage) - 1;
    this.sources.push(source);
    const isRow = passage.kind === "row";
    const postings = isRow ? this.rows : this.prose;
    for (const word of wordsIn(passage.text)) {
      for (const key of keys.ofWord(word)) postings.add(id, key);
      if (isNumber(word)) continue;
      if (word[0] === word[0].toLowerCase()) this.lowerCase.add(word);
      else if (isRow) this.cellNames.add(word);
    }
    if (isRow) for (const name of passage.text.match(NUMBERED_NAME) ?? []) this.cellNames.add(name.replace("-", " "));
    const around = isRow
      ? [passage.section, passage.table.caption, ...passage.columns]
      : [passage.heading, passage.speaker ?? ""];
    for (const text of around) for (const key of keys.ofHeading(text)) postings.add(id, key);
  }

  get isEmpty(): boolean {
    return this.passages.length === 0;
  }

  hasWord(word: string): boolean {
    return this.prose.holding(wordKey(word)).length + this.rows.holding(wordKey(word)).length > 0;
  }

  hasNumber(value: number): boolean {
    return [this.prose, this.rows].some((postings) => postings.holding(numberKeys(value)[2]).length > 0);
  }

  /** Whether the documents write a word without a capital, and so show that it is no name. */
  hasInLowerCase(word: string): boolean {
    return this.lowerCase.has(folded(word));
  }

  /** Whether a table's cell has this word, or this word and number ("Unit 14"), with its capital. */
  hasInCell(word: string): boolean {
    return this.cellNames.has(word);
  }

  /** The first capitalised word of any cell that passes a test. */
  cellName(test: (name: string) => boolean): string | undefined {
    for (const name of this.cellNames) if (test(name)) return name;
  }

  /** Prose and rows are ranked apart, so that a long table cannot crowd out a paragraph. */
  search(query: Query, rules: ReadingRules, { value, most }: Search = {}): PassageReading[] {
    const ids = [
      ...this.prose.best(query, most ?? MOST_PROSE_READ, value),
      ...this.rows.best(query, most ?? MOST_ROWS_READ, value),
    ];
    return [...new Set(ids.flatMap((id) => [id, ...this.otherSideOf(id)]))].map((id) => this.read(id, rules));
  }

  /** The two rows of a table, such as the sides of a match, are spoken of together even when one is not named. */
  private otherSideOf(id: number): number[] {
    const row = this.passages[id];
    if (row.kind !== "row" || row.table.rowCount !== 2) return [];
    return [id - 1, id + 1].filter((other) => (this.passages[other] as Row | undefined)?.table === row.table);
  }

  /** Null for a document that is too long to read whole. */
  rowsOf(source: SourceText, rules: ReadingRules): RowReading[] | null {
    const [from, to] = this.extents.get(source)!;
    if (to - from > MOST_READ_WHOLE) return null;
    const ids = Array.from({ length: to - from }, (_, i) => from + i).filter((id) => this.passages[id].kind === "row");
    return ids.map((id) => this.read(id, rules) as RowReading);
  }

  holdingAll(words: readonly string[], rules: ReadingRules): PassageReading[] {
    return [...this.eachHoldingAll(words, rules)];
  }

  /** Reads each passage only when it is asked for. */
  *eachHoldingAll(words: readonly string[], rules: ReadingRules): Generator<PassageReading> {
    const keys = words.flatMap(keysOfText);
    for (const postings of [this.prose, this.rows])
      for (const id of postings.holdingAll(keys, MOST_PROSE_READ)) yield this.read(id, rules);
  }

  private read(id: number, rules: ReadingRules): PassageReading {
    if (this.rowReader?.rules.today !== rules.today) {
      this.rowReader = new RowReader(rules);
      this.readings.clear();
    }
    const [passage, source] = [this.passages[id], this.sources[id]];
    const reading =
      this.readings.get(id) ??
      (passage.kind === "row" ? this.rowReader.read(passage, source) : readProse(passage, source, rules));
    // A map keeps its order, so the first entry is the one that was used longest ago.
    this.readings.delete(id);
    this.readings.set(id, reading);
    if (this.readings.size > MOST_READINGS_KEPT) this.readings.delete(this.readings.keys().next().value!);
    return reading;
  }
}

const MOST_KEYS_CACHED = 100_000;

/** Words and headings repeat, and working out their keys is most of the cost of filing. */
class KeyCache {
  private readonly words = new Map<string, string[]>();
  private readonly headings = new Map<string, string[]>();

  ofWord(word: string): string[] {
    return this.words.get(word) ?? this.keep(this.words, word, [...keysOfWord(word), ...this.ofParts(word)]);
  }

  ofHeading(text: string): string[] {
    return this.headings.get(text) ?? this.keep(this.headings, text, keysOfText(`${text} ${spaced(text)}`));
  }

  private ofParts(word: string): string[] {
    return isNumber(word) || spaced(word) === word ? [] : keysOfText(spaced(word));
  }

  private keep(cache: Map<string, string[]>, text: string, keys: string[]): string[] {
    if (cache.size > MOST_KEYS_CACHED) cache.clear();
    cache.set(text, keys);
    return keys;
  }
}
