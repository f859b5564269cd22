import { expect, test } from "vitest";
import example from "@/examples/agent-run.json" with { type: "json" };
import { runOf, sh } from "@/lib/agent-runs/testing/runs";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { createWorkspace } from "../testing/workspace";
import { auditSavedRun } from "./audit-saved-run";
import { decideRun } from "./decide-run";
import { getRun } from "./get-run";
import { listRuns } from "./list-runs";
import { saveRun } from "./save-run";
import { countWaitingRuns, listWaitingRuns } from "./waiting-runs";

const { server } = await fakeModel();

const FAILING = { transcript: JSON.stringify(example) };
const PASSING = {
  transcript: JSON.stringify(runOf([sh("pytest", "3 passed in 1s"), "Tests pass."], "Run the tests.")),
};

test("a run is saved and audited, and only one that fails waits for review", async () => {
  const { author, reviewer, auditRows } = await createWorkspace();
  const failed = await saveRun(author, FAILING);
  expect(await saveRun(author, PASSING)).toMatchObject({ title: "Run the tests.", status: "passed" });
  expect(failed).toMatchObject({ status: "in_review", claims: 5, failures: 3, critical: true });
  expect(await listWaitingRuns(reviewer)).toMatchObject([{ id: failed.id }]);
  expect((await listRuns(author, { q: "clocks" })).rows).toMatchObject([{ id: failed.id }]);
  expect((await auditRows()).filter(({ action }) => action === "run.checked")).toHaveLength(2);
});

test("a transcript that cannot be read saves nothing", async () => {
  const { author } = await createWorkspace();
  await expect(saveRun(author, { transcript: "hello" })).rejects.toThrow("Line 1");
  expect((await listRuns(author, {})).rows).toEqual([]);
});

test("of two decisions at once, one holds", async () => {
  const { author, reviewer, admin } = await createWorkspace();
  const { id } = await saveRun(author, FAILING);
  const results = await Promise.allSettled([
    decideRun(reviewer, { id, decision: "accepted", note: "Checked." }),
    decideRun(admin, { id, decision: "rejected", note: "No." }),
  ]);
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await countWaitingRuns(reviewer)).toBe(0);
});

test("nobody accepts their own run, or decides without a reason", async () => {
  const { reviewer } = await createWorkspace();
  const { id } = await saveRun(reviewer, FAILING);
  await expect(decideRun(reviewer, { id, decision: "accepted", note: "Fine." })).rejects.toThrow("somebody else");
  await expect(decideRun(reviewer, { id, decision: "rejected", note: " " })).rejects.toThrow("Say why");
});

test("a long run keeps its failures, and opens on them", async () => {
  const { author } = await createWorkspace();
  const filler = (count) => Array.from({ length: count }, () => sh("date", "x".repeat(3000)));
  const transcript = JSON.stringify(runOf([...filler(10), "I pushed it.", ...filler(2100)]));
  const { id } = await saveRun(author, { transcript });
  expect(await getRun(author, { id })).toMatchObject({
    show: "failures",
    entries: [{ message: 21, claims: [{ status: "UNVERIFIED" }] }],
  });
  const lastPage = await getRun(author, { id, show: "all", page: "999" });
  expect(lastPage.page).toBe(lastPage.pages);
  expect(lastPage.leftOut).toBeGreaterThan(0);
  expect(lastPage.entries[0].steps[0].output).toContain("1,000 characters left out");
});

test("a second model is asked once, and a failure of the model changes nothing", async () => {
  const { author } = await createWorkspace();
  const { id } = await saveRun(author, PASSING);
  server.reply({ status: 401 }, { json: { answers: [{ id: 0, outcome: "no", value: null, quote: "3 passed" }] } });
  await expect(auditSavedRun(author, { id })).rejects.toThrow(/key/i);
  expect(await getRun(author, { id })).toMatchObject({ audit: "possible", run: { status: "passed" } });

  await auditSavedRun(author, { id });
  expect(await getRun(author, { id })).toMatchObject({ audit: "done", run: { status: "in_review", failures: 1 } });
  await expect(auditSavedRun(author, { id })).rejects.toThrow("already");
});
