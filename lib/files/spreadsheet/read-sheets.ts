import { InputError } from "@/lib/engine";
import { decodeText } from "../decode-text";
import { readCsv } from "./read-csv";
import { readXlsx } from "./read-xlsx";
import type { Sheet } from "./sheet";

/** A workbook or a CSV file, told apart by its content, since people rename them. */
export async function readSheets(bytes: Uint8Array, name: string): Promise<Sheet[]> {
  const opening = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (opening === "504b0304") return readXlsx(bytes, name);
  if (opening === "d0cf11e0") {
    throw new InputError(
      `${name}: this is an old .xls workbook, or one with a password. Save it as .xlsx or .csv, with no password.`,
    );
  }
  return [readCsv(decodeText(bytes, name).text, name)].filter(({ rows }) => rows.length > 0);
}
