import type { Cell as WorkbookCell, CellValue, Worksheet } from "exceljs";
import { InputError } from "@/lib/engine";
import { guardArchive } from "../guard-archive";
import { formatDate, formatNumber } from "./cell-format";
import type { Cell, Row, Sheet } from "./sheet";

/** What stands for a formula that was saved without its result, as programs other than spreadsheets save them. */
export const NOT_CALCULATED = "#NOT-CALCULATED!";

/** The sheets of a workbook that are not hidden or empty. `name` is for errors. */
export async function readXlsx(bytes: Uint8Array, name: string): Promise<Sheet[]> {
  await guardArchive(bytes, name);
  // The main entry adds a streaming reader, and with it `buffers`, a package with no licence.
  const { default: ExcelJS } = await import("exceljs/lib/exceljs.bare.js");
  const workbook = new ExcelJS.Workbook();
  const unreadable = new InputError(
    `${name}: this is damaged, or is not an Excel workbook. Save it again as .xlsx or .csv.`,
  );
  // A rule that covers whole columns is expanded cell by cell, which takes minutes.
  const options = { ignoreNodes: ["dataValidations", "conditionalFormatting"] };
  await workbook.xlsx.load(new Uint8Array(bytes).buffer, options).catch(() => Promise.reject(unreadable));
  if (workbook.worksheets.length === 0) throw unreadable;
  return workbook.worksheets
    .filter(({ state }) => state !== "hidden" && state !== "veryHidden")
    .map((worksheet) => ({ name: worksheet.name, rows: rowsOf(worksheet) }))
    .filter(({ rows }) => rows.length > 0);
}

function rowsOf(worksheet: Worksheet): Row[] {
  const rows: Row[] = [];
  worksheet.eachRow((row, number) => {
    const filled: Cell[] = [];
    row.eachCell((cell, column) => {
      const read = cellOf(cell);
      if (read.text) filled[column - 1] = read;
    });
    if (filled.length > 0) rows.push({ number, cells: Array.from(filled, (cell) => cell ?? { text: "" }) });
  });
  return rows;
}

/** A cell merged downwards counts for each of its rows. One merged across, such as a title, counts once. */
function cellOf(cell: WorkbookCell): Cell {
  const { master } = cell;
  if (master.col !== cell.col) return { text: "" };
  const isFormula =
    typeof master.value === "object" &&
    master.value !== null &&
    ("formula" in master.value || "sharedFormula" in master.value);
  return readValue(isFormula ? (master.result ?? NOT_CALCULATED) : master.value, master.numFmt);
}

function readValue(value: CellValue, format: string | undefined): Cell {
  if (value == null) return { text: "" };
  if (typeof value === "number") return { text: formatNumber(value, format), numeric: true };
  if (typeof value !== "object") return { text: String(value).trim() };
  if (value instanceof Date) return { text: formatDate(value, format) };
  if ("richText" in value)
    return {
      text: value.richText
        .map(({ text }) => text)
        .join("")
        .trim(),
    };
  if ("error" in value) return { text: value.error };
  return "text" in value ? readValue(value.text, format) : { text: "" };
}
