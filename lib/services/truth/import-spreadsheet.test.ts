import ExcelJS from "exceljs";
import { expect, test } from "vitest";
import { importSpreadsheet, previewSpreadsheetImport } from "./import-spreadsheet";
import { workspaceWith } from "./testing/with-truth";

const csv = (content) => ({ name: "f.csv", content });

test("names find their facts by key, label or alias, and a repeat changes nothing", async () => {
  const { admin, file } = await workspaceWith({
    static: { offices: 2 },
    dynamic: {
      fte: { label: "Team size", value: 30, as_of: "2026-01-31" },
      client_count: { aliases: ["clinics"], internal: true },
    },
  });
  const sheet = csv("Metric,Value,Date\nOFFICES,3,\nteam size,34,\nClinics,412,2026-09-30\nParcels sent,90,Q3 2026");
  expect(await importSpreadsheet(admin, sheet)).toMatchObject({ added: 1, changed: 3, removed: 0 });
  expect(await file()).toMatchObject({
    static: { offices: { value: 3 } },
    dynamic: {
      fte: { history: [{ as_of: "2026-10-15", value: 34 }] },
      client_count: { internal: true, history: [{ as_of: "2026-09-30", value: 412 }] },
      parcels_sent: { label: "Parcels sent", history: [{ period: "Q3 2026", value: 90 }] },
    },
  });
  expect(await importSpreadsheet(admin, sheet)).toMatchObject({ added: 0, changed: 0, unchanged: 4 });
});

test.each([
  ["Fact,Value,Date\nSites,4,2026-09-30\nDepots,2,soon", "row 3, column C"],
  ["Fact,Value,Date\nSites,4,2026-09-30\nDepots,2,06/03/2026", "needs an answer first"],
])("one bad or doubtful row stops the whole import: %j", async (content, message) => {
  const { admin, file } = await workspaceWith({});
  await expect(importSpreadsheet(admin, csv(content))).rejects.toThrow(message);
  expect((await file()).dynamic).toEqual({});
});

test("a value dated in the future is pointed out", async () => {
  const { admin } = await workspaceWith({});
  const { notes } = await previewSpreadsheetImport(admin, csv("Fact,Value,Date\nSites,40,2027-09-30"));
  expect(notes).toEqual([expect.stringContaining("“Sites” has a value dated in the future")]);
});

test("a workbook with two tables asks which, and takes its numbers without a question", async () => {
  const { admin, file } = await workspaceWith({});
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet("Plan").addRows([
    ["Fact", "Value"],
    ["Ratio", 9],
  ]);
  workbook.addWorksheet("Actual").addRows([
    ["Fact", "Value"],
    ["Ratio", 1.234],
  ]);
  const upload = { name: "f.xlsx", content: Buffer.from(await workbook.xlsx.writeBuffer()) };
  expect(await previewSpreadsheetImport(admin, upload)).toMatchObject({ preview: null, questions: [{ id: "sheet" }] });
  await importSpreadsheet(admin, { ...upload, answers: { sheet: "Actual" } });
  expect((await file()).static.ratio.value).toBe(1.234);
});
