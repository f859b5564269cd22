import { expect, test } from "vitest";
import { metricSnapshots } from "@/db/schema/truth";
import { recordSnapshots } from "./record-snapshots";
import { workspaceWith } from "./testing/with-truth";

test("is safe to repeat, even at the same time", async () => {
  const { admin, db, auditRows, file } = await workspaceWith({});
  const snapshots = [{ key: "sites", value: 4, as_of: "2026-09-30T08:00:00Z" }];
  const results = await Promise.all([1, 2, 3].map(() => recordSnapshots(admin, { snapshots })));
  expect(results.flatMap(({ changed }) => changed)).toEqual([{ kind: "fact", key: "sites" }]);
  expect((await file()).dynamic.sites).toEqual({ history: [{ as_of: "2026-09-30", value: 4 }] });
  expect(await db.$count(metricSnapshots)).toBe(1);
  expect(await auditRows()).toHaveLength(1);
});

test("another value for the same day or period corrects it", async () => {
  const { admin, file } = await workspaceWith({
    dynamic: { sites: { value: 4, as_of: "2026-09-30" }, sales: { history: [{ period: "Q3 2026", value: 1 }] } },
  });
  await recordSnapshots(admin, {
    snapshots: [
      { key: "sites", value: 5, as_of: "2026-09-30" },
      { key: "sales", value: 2, period: "2026-q3" },
    ],
  });
  expect((await file()).dynamic).toEqual({
    sites: { value: 5, as_of: "2026-09-30" },
    sales: { history: [{ period: "Q3 2026", value: 2 }] },
  });
});

test.each([
  [{ key: "offices", value: 3, as_of: "2026-09-30" }, "is a static fact"],
  [{ key: "sales", value: 3, as_of: "2026-09-31" }, "is not a date"],
  [{ key: "sales", value: 3, as_of: "06/03/2026" }, "is not a date"],
  [{ key: "sales", value: 3, period: "autumn 26" }, "is not a period"],
  [{ key: "sales", value: 3 }, "give the day"],
])("records nothing beside %j", async (bad, message) => {
  const { admin, file } = await workspaceWith({ static: { offices: 2 } });
  await expect(
    recordSnapshots(admin, { snapshots: [{ key: "sites", value: 4, as_of: "2026-09-30" }, bad] }),
  ).rejects.toThrow(message);
  expect((await file()).dynamic).toEqual({});
});
