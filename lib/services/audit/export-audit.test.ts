import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { transact, type Context } from "../core";
import { createWorkspace } from "../testing/workspace";
import { exportAudit } from "./export-audit";
import { listAudit } from "./list-audit";
import { listAuditFilters } from "./list-audit-filters";

function record(context: Context, summaries: string[], type = "note") {
  return transact(context, async ({ audit }) => {
    for (const summary of summaries)
      await audit({ action: "note.made", subject: { type, id: "1" }, summary, detail: { summary } });
  });
}

const exported = async (context: Context, format: "csv" | "json", query = {}) =>
  text(await exportAudit(context, { format, query }));

test("in CSV a cell that looks like a formula stays text, and other text is unchanged", async () => {
  const { admin } = await createWorkspace();
  const formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1"];
  const plain = ['Said "hi", then\nleft', "Größe 😀", "1 = 1"];
  await record(admin, [...formulas, ...plain]);
  const rows = parse(await exported(admin, "csv"), { columns: true, bom: true });
  expect(rows.map(({ summary }) => summary)).toEqual([...formulas.map((cell) => `'${cell}`), ...plain]);
});

test("JSON holds every entry of a long log, in order and as it was written", async () => {
  const { admin } = await createWorkspace();
  expect(JSON.parse(await exported(admin, "json"))).toEqual([]);
  const summaries = Array.from({ length: 1100 }, (_, index) => `=${index}`);
  await record(admin, summaries);
  const entries = JSON.parse(await exported(admin, "json"));
  expect(entries.map(({ summary }) => summary)).toEqual(summaries);
  expect(entries[1]).toMatchObject({ seq: 2, detail: { summary: "=1" }, previous_hash: entries[0].hash });
});

test("the export and the table take the same filters", async () => {
  const { admin, reviewer, setTime } = await createWorkspace("2026-10-14T23:59:59Z");
  await record(admin, ["early"]);
  setTime("2026-10-15T23:59:59Z");
  await record(reviewer, ["middle"], "draft");
  setTime("2026-10-16T00:00:00Z");
  await record(admin, ["late"]);

  for (const query of [
    { from: "2026-10-15", to: "2026-10-15" },
    { about: "draft" },
    { actor: reviewer.actor.id },
    { q: "MIDD" },
  ]) {
    expect(JSON.parse(await exported(admin, "json", query))).toMatchObject([{ summary: "middle" }]);
    expect((await listAudit(admin, query)).rows).toMatchObject([{ summary: "middle" }]);
  }
  expect((await listAuditFilters(admin)).subjectTypes).toEqual(["draft", "note"]);
});

test("a search with very many matches pages from either end, and is exported whole", async () => {
  const { admin } = await createWorkspace();
  await record(
    admin,
    Array.from({ length: 1100 }, (_, index) => `Memo ${index + 1}`),
  );
  const page = (query) => listAudit(admin, { q: "memo", size: 1, ...query });
  expect(await page({})).toMatchObject({ rows: [{ seq: 1100 }], total: 1000, more: true });
  expect(await page({ dir: "asc" })).toMatchObject({ rows: [{ seq: 1 }] });
  expect(await page({ page: 1100 })).toMatchObject({ rows: [{ seq: 1 }], total: 1100, more: false });
  expect(JSON.parse(await exported(admin, "json", { q: "memo" }))).toHaveLength(1100);
});
