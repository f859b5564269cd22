import ExcelJS from "exceljs";
import { describe, expect, test } from "vitest";
import { formatNumber } from "./cell-format";
import { readSheets } from "./read-sheets";

const textsOf = ({ rows }) => rows.map(({ number, cells }) => [number, ...cells.map(({ text }) => text)]);

describe("a CSV file", () => {
  test.each([
    ["commas", 'a,b\n\n"1,5",2\n'],
    ["semicolons and decimal commas", "a;b\r\n;\r\n1,5;2\r\n"],
    ["tabs", "a\tb\r\r1,5\t2"],
    ["a declared separator", "sep=|\na|b\n\n1,5|2"],
    ["spaces round its cells", 'a, b \n\n "1,5", 2'],
  ])("is read with %s", async (_, text) => {
    const [sheet] = await readSheets(Buffer.from(text), "f.csv");
    expect(textsOf(sheet)).toEqual([
      [1, "a", "b"],
      [3, "1,5", "2"],
    ]);
  });

  test("names the row of a quotation mark that never closes", async () => {
    await expect(readSheets(Buffer.from('a,b\n1,"2\n3,4'), "f.csv")).rejects.toThrow("f.csv, row 2: a quotation mark");
  });
});

describe("a workbook", () => {
  test("gives each cell as its writer meant it, and leaves out hidden sheets", async () => {
    const workbook = new ExcelJS.Workbook();
    workbook.addWorksheet("Old", { state: "hidden" }).addRow(["stale"]);
    const sheet = workbook.addWorksheet("KPIs");
    sheet.addRow(["Title"]);
    sheet.mergeCells("A1:C1");
    sheet.addRow([
      { richText: [{ text: "Net " }, { text: "margin" }] },
      { formula: "1-1", result: 0 },
      { formula: "B2" },
    ]);
    const dates = sheet.addRow([new Date("2026-11-30"), new Date("2026-11-01"), { error: "#DIV/0!" }]);
    dates.getCell(2).numFmt = "mmm-yy";
    const sheets = await readSheets(Buffer.from(await workbook.xlsx.writeBuffer()), "renamed.csv");
    expect(sheets.map(textsOf)).toEqual([
      [
        [1, "Title"],
        [2, "Net margin", "0", "#NOT-CALCULATED!"],
        [3, "2026-11-30", "November 2026", "#DIV/0!"],
      ],
    ]);
  });

  test.each([
    ["504b03040000", "damaged"],
    ["d0cf11e0a1b11ae1", "old .xls workbook, or one with a password"],
  ])("that starts %s is refused", async (hex, cause) => {
    await expect(readSheets(Buffer.from(hex, "hex"), "f.xlsx")).rejects.toThrow(cause);
  });

  test.each([
    [0.4, "0%", "40%"],
    [0.416, "0%", "41.6%"],
    [0.12, "0.0%", "12.0%"],
    [0.1 + 0.2, "General", "0.3"],
    [40, '0"%"', "40%"],
    [3_200_000, '"$"#,##0', "$3,200,000"],
    [3_200_000, '$0.0,,"M"', "$3200000"],
    [3.2, '$0.0"M"', "$3.2M"],
    [-1250.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "-$1,250.50"],
    [1250, "#,##0\\ [$€-407]", "1,250 €"],
    [1250, "[$CHF]\\ #,##0", "CHF 1,250"],
    [18, '0 "days"', "18 days"],
    [1_200_000, "0.00E+00", "1200000"],
    [0.5, "# ?/?", "0.5"],
  ])("reads %d in the format %s as %s", (value, format, text) => {
    expect(formatNumber(value, format)).toBe(text);
  });
});
