import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import ExcelJS from "exceljs";
import { importTruth } from "@/lib/services/truth/import-truth";
import { loadTruth } from "@/lib/services/truth/load-truth";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";

const test = testWithApp();

async function upload(page: Page, name: string, content: string | Buffer) {
  await page.goto("/ground-truth");
  await page.getByRole("button", { name: "Import" }).click();
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  return page.getByRole("dialog");
}

async function confirm(page: Page) {
  await page.getByRole("button", { name: /^Import \d+ change/ }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a bad file names its place and cause, and the page stays empty", async ({ admin }) => {
  const dialog = await upload(
    admin,
    "truth.json",
    '{\n  "static": {\n    "cash": { "value": 1, "interal": true }\n  }\n}',
  );
  await expect(dialog.getByRole("alert")).toContainText(/truth\.json:3:27.*Did you mean "internal"/);
  await expectAccessible(admin);
  await screenshots(admin, "import-error");
  await admin.keyboard.press("Escape");
  await expect(admin.getByText("No facts yet")).toBeVisible();
  await expectAccessible(admin);
  await screenshots(admin, "truth-empty");
});

test("a ground-truth file is previewed, merged and exported", async ({ admin, app }) => {
  await importTruth(app.as.admin, { name: "old.json", content: '{"static": {"offices": 2, "depots": 4}}' });
  const dialog = await upload(admin, "truth.yaml", "static:\n  offices: 3\n  kiosks: 9\n");
  await expect(dialog).toContainText("1 new, 1 changed, 1 deleted");
  await screenshots(admin, "import-file");
  await dialog.getByLabel("Keep it").check();
  await expect(dialog.getByRole("status")).toHaveText("1 new, 1 changed");
  await confirm(admin);

  await admin.getByRole("button", { name: "Export" }).click();
  const [download] = await Promise.all([
    admin.waitForEvent("download"),
    admin.getByRole("menuitem", { name: "Everything" }).click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), "utf8")).static).toEqual({
    offices: 3,
    depots: 4,
    kiosks: 9,
  });
});

test("an ambiguous spreadsheet gets its questions before its preview", async ({ admin, app }) => {
  const csv = "Monthly figures\r\n\r\nMETRIC;Value;Date;Owner\r\nParcels sent;1.250;06/03/2026;Ann\r\n";
  const dialog = await upload(admin, "figures.csv", csv);
  await dialog.getByLabel("6 March 2026").check();
  await expect(dialog.getByRole("button", { name: /^Import/ })).toBeHidden();
  await dialog.getByLabel("1250, a whole number").check();
  await expect(dialog.getByRole("listitem")).toContainText("1250 (Mar 6, 2026)");
  await expect(dialog).toContainText("Column D (“Owner”) was left out.");
  await expectAccessible(admin);
  await screenshots(admin, "import-questions");
  await confirm(admin);
  expect((await loadTruth(app)).file.dynamic.parcels_sent.history).toEqual([{ as_of: "2026-03-06", value: 1250 }]);
});

test("a workbook keeps its percentages and currencies", async ({ admin }) => {
  const workbook = new ExcelJS.Workbook();
  const sheet = workbook.addWorksheet("KPIs");
  sheet.addRow(["", "Q1 2026", "Q2 2026"]);
  sheet.addRow(["Gross margin", 0.4, 0.416]).numFmt = "0.0%";
  sheet.addRow(["Bookings", 910_000, 1_250_000]).numFmt = "[$€-407]#,##0";
  await upload(admin, "kpis.xlsx", Buffer.from(await workbook.xlsx.writeBuffer()));
  await confirm(admin);
  await admin.goto("/ground-truth?tab=dynamic");
  await expect(admin.getByRole("row", { name: "Gross margin" })).toContainText("41.6%");
  await expect(admin.getByRole("row", { name: "Bookings" })).toContainText("€1,250,000");
});
