import { termsOf } from "../text/terms";
import type { Ledger } from "./ledger";
import type { Mention } from "./mentions";
import type { Deed } from "./step";

const KEY = /[\w.+-]+@[\w.-]+|(?<![\w.-])(?=[\w-]*\d)[A-Za-z][\w-]{2,}|(?<=id"?: ?"?)(?:\d{2,}|[a-z]\d\b)/g;
const MAX_RECORD = 1000;
const MAX_IDS = 10;

/** The JSON object or the line that holds a mention. */
export function recordAround({ source: { text, step }, offset }: Mention): string {
  const [open, close] = step?.data ? "{}" : "\n\n";
  const window = text.slice(Math.max(0, offset - MAX_RECORD), offset + MAX_RECORD);
  const at = Math.min(offset, MAX_RECORD);
  const end = window.indexOf(close, at);
  return window.slice(window.lastIndexOf(open, at) + 1, end < 0 ? undefined : end);
}

/** The ids and addresses by which a call can name a record. */
export function keysIn(text: string): string[] {
  return text.slice(0, 2 * MAX_RECORD).match(KEY) ?? [];
}

/** Where a look-up last gave a name. */
export function lookUpOf(name: string, { mentions }: Ledger): Mention | null {
  return mentions.find(name, ({ step }) => step?.readOnly === true && !step.showsCode);
}

/** A call may name by its id the record that a look-up gave, and that a claim names by its title. */
export function termsOfItsRecords({ step, paths, command }: Deed, ledger: Ledger): string[] {
  if (paths || command) return [];
  return keysIn(step.request)
    .slice(0, MAX_IDS)
    .flatMap((id) => {
      const found = lookUpOf(id, ledger);
      return found ? termsOf(recordAround(found).replace(/"\w+":/g, "")) : [];
    });
}
