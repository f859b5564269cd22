/** A number that a tool printed, with the words that say what it is. */
export interface Reading {
  value: number;
  /** As printed after it: "%", "ms", "M". */
  unit: string;
  /** Its own name: a key, a column, or the words beside it. */
  label: readonly string[];
  /** The words that tell it from others of that name: its row, or the rest of its line. */
  row: readonly string[];
  line: string;
  /** For the 3 of "1 of 3", the 1. */
  part: number | undefined;
  /** Worked out from the output, and not printed in it. */
  derived: "count" | "sum" | "product" | "unit" | undefined;
  /** It says again what another reading says, so a sum must leave it out. */
  repeats: boolean;
}

type Given = Pick<Reading, "value" | "label" | "row" | "line"> & Partial<Reading>;

/** Every field is set, so that all readings have one shape, which V8 reads many times faster. */
export function newReading({ value, unit = "", label, row, line, part, derived, repeats = false }: Given): Reading {
  return { value, unit, label, row, line, part, derived, repeats };
}
