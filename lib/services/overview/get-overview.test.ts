import { expect, it } from "vitest";
import { checkSavedDraft } from "../drafts/check-saved-draft";
import { createDraft } from "../drafts/create-draft";
import { publishDraft } from "../drafts/publish-draft";
import { LEAK, RIGHT, submit, workspaceWithTruth, WRONG } from "../review/testing/reviewing";
import { createWorkspace } from "../testing/workspace";
import { importTruth } from "../truth/import-truth";
import { recordSnapshots } from "../truth/record-snapshots";
import { getOverview } from "./get-overview";

it("is all zeros for a new workspace, whatever the address says", async () => {
  const { author } = await createWorkspace();
  expect(await getOverview(author, { range: ["decade"] })).toMatchObject({
    period: { range: "month", from: "2026-09-16" },
    passRate: { checks: 0, passed: 0 },
    misquoted: [],
    stale: { total: 0 },
    queue: { waiting: 0, oldestHours: null },
    nowWrong: 0,
  });
});

it("counts checks by day or by week, from the first moment of the period to the last", async () => {
  const { author, setTime } = await workspaceWithTruth();
  for (const [time, text] of [
    ["2026-09-15T23:59:59Z", "Hello."],
    ["2026-09-16T00:00:00Z", "Hello."],
    ["2026-10-15T00:00:00Z", WRONG],
    ["2026-10-15T23:59:59Z", RIGHT],
  ]) {
    setTime(time);
    await createDraft(author, { text });
  }
  const { passRate } = await getOverview(author, {});
  expect(passRate).toMatchObject({ checks: 3, passed: 2 });
  expect(passRate.buckets).toHaveLength(30);
  expect(passRate.buckets.filter(({ checks }) => checks > 0)).toEqual([
    { from: "2026-09-16", checks: 1, passed: 1 },
    { from: "2026-10-15", checks: 2, passed: 1 },
  ]);
  const weekly = (await getOverview(author, { range: "quarter" })).passRate;
  expect(weekly.checks).toBe(4);
  expect(weekly.buckets.at(-1)).toEqual({ from: "2026-10-09", checks: 2, passed: 1 });
});

it("ranks misquoted facts by drafts, however often each was checked", async () => {
  const { author, setTime } = await workspaceWithTruth();
  const { id } = await createDraft(author, { text: "We have 90 employees." });
  for (let again = 0; again < 3; again++) await checkSavedDraft(author, { id });
  for (const text of [WRONG, "Our ARR is $1.2M.", RIGHT]) await createDraft(author, { text });

  expect((await getOverview(author, {})).misquoted).toMatchObject([
    { key: "current_arr", drafts: 2, onFile: true },
    { key: "headcount", drafts: 1 },
  ]);
  setTime("2026-12-01T00:00:00Z");
  expect((await getOverview(author, {})).misquoted).toEqual([]);
});

it("lists stale facts, the most overdue first, without their values", async () => {
  const { admin, author } = await createWorkspace();
  const dynamic = {
    headcount: { value: 34, as_of: "2026-10-01", max_age_days: 10 },
    cash_balance: { value: "$7.3M", as_of: "2026-08-01", max_age_days: 30, internal: true },
    client_count: { value: 412, as_of: "2026-10-01", max_age_days: 30 },
  };
  await importTruth(admin, { name: "truth.json", content: JSON.stringify({ dynamic }) });
  const overview = await getOverview(author, {});
  expect(overview.stale.worst).toMatchObject([
    { key: "cash_balance", ageDays: 75, maxAgeDays: 30 },
    { key: "headcount", ageDays: 14 },
  ]);
  expect(JSON.stringify(overview)).not.toContain("7.3");
});

it("gives the age of the queue", async () => {
  const { author, setTime } = await workspaceWithTruth();
  for (const [day, text] of [
    ["01", WRONG],
    ["13", LEAK],
    ["15", WRONG],
  ]) {
    setTime(`2026-10-${day}T09:00:00Z`);
    await submit(author, text);
  }
  expect((await getOverview(author, {})).queue).toEqual({
    waiting: 3,
    leaks: 1,
    oldestHours: 14 * 24,
    byAge: { underADay: 1, underThreeDays: 1, underAWeek: 0, longer: 1 },
  });
});

it("counts the drafts that a changed fact has made wrong", async () => {
  const { admin, author } = await workspaceWithTruth();
  await publishDraft(author, await createDraft(author, { text: RIGHT }));
  await recordSnapshots(admin, { snapshots: [{ key: "current_arr", value: "$3.9M", as_of: "2026-10-14" }] });
  // Its re-check is neither a failed check nor a misquote.
  expect(await getOverview(author, {})).toMatchObject({
    nowWrong: 1,
    passRate: { checks: 1, passed: 1 },
    misquoted: [],
  });
});
