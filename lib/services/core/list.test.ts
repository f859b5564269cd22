import { expect, test } from "vitest";
import { z } from "zod";
import { settings } from "@/db/schema/settings";
import { createTestDatabase } from "@/db/testing/test-database";
import { listInput, readPage } from "./list";
import { matchesSearch } from "./search";

const input = listInput({ sorts: ["key"], dir: "asc", filters: { kind: z.enum(["a", "b"]) } });

async function listOf(keys: string[]) {
  const { db } = await createTestDatabase();
  await db.insert(settings).values(keys.map((key) => ({ key, value: {} })));
  return async (parameters: Record<string, unknown>) => {
    const query = input.parse(parameters);
    const page = await readPage(db, query, {
      select: () => db.select().from(settings).where(matchesSearch(query.q, settings.key)),
      orders: { key: [settings.key] },
    });
    return { ...page, rows: page.rows.map(({ key }) => key) };
  };
}

test("nonsense in the address falls back to the defaults", () => {
  const query = input.parse({ page: "-3", size: "9999", sort: "drop table", dir: ["x"], kind: "c", q: ["a", "b"] });
  expect(query).toEqual({ page: 1, size: 25, sort: "key", dir: "asc", kind: undefined, q: "" });
});

test("sorts and pages, and shows the last page for one past the end", async () => {
  const list = await listOf(["a", "b", "c", "d", "e"]);
  expect(await list({ size: "2", page: "2", dir: "desc" })).toMatchObject({ rows: ["c", "b"], total: 5, more: false });
  expect(await list({ size: "2", page: "40" })).toMatchObject({ rows: ["e"], page: 3 });
});

test("a search needs every word, and has no wildcards", async () => {
  const list = await listOf(["Up 40% in May", "up 400 in May", "a_b", "axb"]);
  expect((await list({ q: "may UP 40%" })).rows).toEqual(["Up 40% in May"]);
  expect((await list({ q: "a_b" })).rows).toEqual(["a_b"]);
});

test("stops counting far ahead, and still reaches the last row", async () => {
  const list = await listOf(Array.from({ length: 1100 }, (_, index) => String(1000 + index)));
  expect(await list({})).toMatchObject({ total: 1000, more: true });
  expect(await list({ page: 44 })).toMatchObject({ total: 1100, more: false, rows: expect.arrayContaining(["2099"]) });
});
