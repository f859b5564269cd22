import type { Reading } from "./reading";
import { readingsOf } from "./readings";
import { noted } from "./step";

/** The readings of one output that a word names or places. */
interface Described {
  /** Their places among the readings. */
  places: readonly number[];
  isInARow: boolean;
}

/** Finds an output's readings by their words, as figure after figure is looked for in the same outputs. */
class ReadingIndex {
  /** Null until a claim has the word. */
  private readonly byWord = new Map<string, Described | null>();

  constructor(private readonly readings: readonly Reading[]) {
    let lastRow: readonly string[] | null = null;
    for (const { label, row } of readings) {
      for (const word of label) this.byWord.set(word, null);
      if (row !== lastRow) for (const word of row) this.byWord.set(word, null);
      lastRow = row;
    }
  }

  describedBy(word: string): Described | undefined {
    const known = this.byWord.get(word);
    if (known !== null) return known;
    const places: number[] = [];
    let isInARow = false;
    this.readings.forEach(({ label, row }, at) => {
      const isInThisRow = row.includes(word);
      if (isInThisRow || label.includes(word)) places.push(at);
      isInARow ||= isInThisRow;
    });
    const described = { places, isInARow };
    this.byWord.set(word, described);
    return described;
  }
}

export const readingIndexOf = noted((step) => new ReadingIndex(readingsOf(step)));
