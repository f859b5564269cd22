import { expect, test } from "vitest";
import { editFact } from "./edit-facts";
import { getFact } from "./get-fact";
import { listAntiFacts } from "./list-anti-facts";
import { listChanges } from "./list-changes";
import { listFacts } from "./list-facts";
import { listQuotes } from "./list-quotes";
import { workspaceWith } from "./testing/with-truth";

test("searches, filters, sorts and pages", async () => {
  const { author } = await workspaceWith({
    static: { depot_city: "Leeds" },
    dynamic: {
      depot_10: { value: 1, as_of: "2026-01-31", max_age_days: 30 },
      depot_2: { value: 2, as_of: "2026-10-01" },
      vans: 3,
    },
  });
  const keysOf = async (query) =>
    (await listFacts(author, { section: "dynamic", ...query })).rows.map(({ key }) => key);
  expect(await keysOf({ q: "DEPOT" })).toEqual(["depot_2", "depot_10"]);
  expect(await keysOf({ show: "stale" })).toEqual(["depot_10"]);
  expect(await keysOf({ sort: "age", size: 1, page: 2 })).toEqual(["depot_10"]);
  expect(await listFacts(author, { section: "dynamic", q: "leeds" })).toMatchObject({ total: 0, elsewhere: 1 });
});

test("once a fact is internal, no list shows its value to anyone but an admin", async () => {
  const { admin, reviewer } = await workspaceWith({
    static: { pilots: ["Marlow Foods"] },
    anti_facts: { partners_must_not_say: ["Marlow Foods"] },
    quotes: [{ speaker: "Ann", text: "Marlow Foods signed." }],
  });
  await editFact(admin, {
    key: "pilots",
    version: 1,
    section: "static",
    entry: { value: ["Marlow Foods"], internal: true },
  });
  for (const verb of [listFacts, listAntiFacts, listQuotes, listChanges, getFact]) {
    expect(JSON.stringify(await verb(admin, { key: "pilots" }))).toContain("Marlow");
    expect(JSON.stringify(await verb(reviewer, verb === getFact ? { key: "pilots" } : {}))).not.toMatch(/marlow/i);
  }
  expect((await listFacts(reviewer, { q: "marlow" })).total).toBe(0);
});
