import type { Place } from "@/lib/engine/facts/parse-truth";

export interface ParsedDocument {
  value: unknown;
  /** Where a place is in the text; failing that, the nearest thing that holds it. */
  offsetOf(place: Place): number;
}

export class SyntaxFault extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

export function duplicateKey(key: string, offset: number): SyntaxFault {
  return new SyntaxFault(offset, `duplicate key ${JSON.stringify(key)}: it is given twice. Keep one of the two.`);
}
