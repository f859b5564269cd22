import { CsvError, parse, type Options } from "csv-parse/sync";
import { InputError } from "@/lib/engine";
import type { Sheet } from "./sheet";

/** A comma comes last, because it also turns up inside the figures of a file that uses one of the others. */
const DELIMITERS = ["\t", ";", "|", ","];
const RECORDS_SAMPLED = 200;

const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};

/** CSV or TSV, with whichever delimiter it was saved. `name` is for errors. */
export function readCsv(text: string, name: string): Sheet {
  const declared = /^"?sep=(.)"?[\r\n]+/i.exec(text);
  const body = text.slice(declared?.[0].length ?? 0);
  const delimiter = declared?.[1] ?? guessDelimiter(body);
  try {
    const rows = recordsOf(body, delimiter).map((record, index) => ({
      number: index + 1,
      cells: record.map((field) => ({ text: field.trim() })),
    }));
    return { name: "", delimiter, rows: rows.filter(({ cells }) => cells.some(({ text }) => text)) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause =
      error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quotation mark opens here and never closes" : error.message;
    throw new InputError(`${name}, row ${Number(error.records) + 1}: ${cause}.`);
  }
}

function recordsOf(text: string, delimiter: string, to?: number): string[][] {
  // Trimming would take a leading tab for space, and shift the row's cells to the left.
  return parse(text, { ...LENIENT, delimiter, ltrim: delimiter !== "\t", to });
}

/** The delimiter under which most rows have the same number of cells. */
function guessDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rowsByWidth = new Map<number, number>();
    for (const { length } of sample(text, delimiter)) {
      if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
    }
    return Math.max(0, ...rowsByWidth.values());
  });
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : ",";
}

function sample(text: string, delimiter: string): string[][] {
  try {
    return recordsOf(text, delimiter, RECORDS_SAMPLED);
  } catch {
    return [];
  }
}
