import type { FigureClaim } from "../../extract/claim";
import type { Sentence } from "../../text/document";
import { lowerAt, type Run, type Token } from "../../text/token";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { isCommonWord } from "../../words/terms";
import { Owners, type NameTest, type NumberTest } from "../bind/owners";
import type { Table } from "../cut/passage";
import type { CellValue, RowReading } from "../read/read-row";
import { PLACE_WORDS } from "../vocabulary";
import { TOTAL_NAMES } from "./vocabulary";

const LONGEST_KEY = 4;

function namingWords({ labels }: RowReading): string[] {
  return labels.flatMap(({ isKey, content }) =>
    isKey ? content.words.filter((word) => !FUNCTION_WORDS.has(word)) : [],
  );
}

export function isTotal(row: RowReading): boolean {
  return row.labels.some(({ isKey, content }) => isKey && TOTAL_NAMES.has(content.text.toLowerCase()));
}

/** Only its period tells it from the other rows, as in a daily log. */
export function isDatedOnly(row: RowReading): boolean {
  return row.table.rowCount > 1 && row.periods.length > 0 && !namingWords(row).length;
}

/** The rows of one document, seen together. */
export class Sheet {
  /** Counts as names only those of its rows, and strangers: a unit, a weekday or a category takes no figure from a row. */
  readonly owners: Owners;
  readonly tables = new Map<Table, RowReading[]>();
  private readonly byWord = new Map<string, RowReading[]>();

  constructor(
    readonly rows: readonly RowReading[],
    isStranger: NameTest,
    isNumbered: NumberTest,
  ) {
    for (const row of rows) {
      if (!this.tables.get(row.table)?.push(row)) this.tables.set(row.table, [row]);
      for (const word of new Set(namingWords(row))) if (!this.byWord.get(word)?.push(row)) this.byWord.set(word, [row]);
    }
    this.owners = new Owners((tokens, run) => this.namesRow(tokens, run) || isStranger(tokens, run), isNumbered);
  }

  private namesRow(tokens: readonly Token[], { from, to }: Run): boolean {
    const words = tokens.slice(from, to).flatMap(({ kind, lower }) => (kind === "word" ? lower : []));
    return this.rowsCalled(words).length > 0;
  }

  /** "Dana Okell" is not Tom Okell, though "Captain Okell" may be. */
  rowsCalled(written: readonly string[]): RowReading[] {
    // "113 Beeswax Candles" are of the row "Beeswax Candle".
    const name = written.map((word) =>
      !this.byWord.has(word) && this.byWord.has(word.replace(/s$/, "")) ? word.slice(0, -1) : word,
    );
    const wordsHeld = ({ labels }: RowReading): string[] =>
      name.filter((word) => labels.some(({ content }) => content.words.includes(word)));
    const isAdded = (word: string): boolean => isCommonWord(word) || PLACE_WORDS.has(word);
    const rows = [...new Set(name.flatMap((word) => this.byWord.get(word) ?? []))].filter((row) => {
      const held = wordsHeld(row);
      const isWhole = namingWords(row).every((word) => name.includes(word));
      return (
        isWhole ||
        held.length === name.length ||
        (!held.every(isAdded) && name.every((w) => held.includes(w) || isAdded(w)))
      );
    });
    const most = Math.max(...rows.map((row) => wordsHeld(row).length));
    return rows.filter((row) => wordsHeld(row).length === most);
  }

  /** Where a sentence has the whole of a row's key, in any letter case, in order. */
  rowsSpelledIn({ tokens }: Sentence): { row: RowReading; at: number }[] {
    const words = tokens.map(({ lower }) => lower);
    return words.flatMap((word, at) => {
      const near = words.slice(at, at + LONGEST_KEY);
      const spells = ({ isKey, content }: RowReading["labels"][0]): boolean =>
        isKey && content.words[0] === word && content.words.every((each) => near.includes(each));
      return (this.byWord.get(word) ?? []).filter(({ labels }) => labels.some(spells)).map((row) => ({ row, at }));
    });
  }

  rowsNamedIn(sentence: Sentence): RowReading[] {
    return [...new Set(this.owners.namesIn(sentence).flatMap(({ words }) => this.rowsCalled(words)))];
  }

  /** The rows that speak for the whole document: a lone record, or a row called "Total". */
  get totals(): RowReading[] {
    return this.rows.filter((row) => (row.table.rowCount === 1 && !row.table.keys.size) || isTotal(row));
  }

  /** The rows that stand beside one, itself among them. */
  tableOf({ table }: RowReading): RowReading[] {
    return this.tables.get(table)!;
  }

  /** A total or a rank needs every row, and a long table is read only in part. */
  isWhole(rows: readonly RowReading[]): boolean {
    return rows.length === rows[0].table.rowCount;
  }
}

/** The cells of some rows under one cell's heading. */
export function columnOf({ column }: CellValue, rows: readonly RowReading[]): CellValue[] {
  return rows.flatMap(({ values }) => values.find((cell) => cell.column.text === column.text && !cell.isPart) ?? []);
}

export function valueOf({ amounts: [{ value }], isNegative }: CellValue): number {
  return isNegative ? -value : value;
}

/** The word before a figure, past any "the". */
export function wordBefore({ sentence: { tokens }, figure }: FigureClaim): string {
  return lowerAt(tokens, figure.outer.from - 1 - Number(lowerAt(tokens, figure.outer.from - 1) === "the"));
}
