import { expect, test, vi } from "vitest";
import { transact } from "../core";
import { createDraft } from "../drafts/create-draft";
import { exportDraft } from "../drafts/export-draft";
import { publishDraft } from "../drafts/publish-draft";
import { throughApiKey } from "../testing/workspace";
import { setFactValue } from "../truth/edit-facts";
import { saveChangesIn } from "../truth/save-changes";
import { workspaceWith } from "../truth/testing/with-truth";
import { countWrongDrafts } from "./count-wrong-drafts";
import { followRechecks } from "./follow-rechecks";
import { countRechecks, queueRechecks } from "./recheck-queue";
import { withImpact } from "./with-impact";

const NEW_ARR = { key: "current_arr", version: 1, value: "$7M" };

async function withPublished(count) {
  const workspace = await workspaceWith({ dynamic: { current_arr: "$5M" } });
  const drafts = [];
  while (drafts.length < count) drafts.push(await createDraft(workspace.author, { text: "Our ARR is $5M." }));
  for (const { id } of drafts) await publishDraft(workspace.author, { id });
  return { ...workspace, drafts };
}

const untilDone = (db) => vi.waitFor(async () => expect(await countRechecks(db)).toBe(0), { timeout: 60_000 });

test("a person is answered after the first drafts, and the rest follow under their name", async () => {
  const { db, admin, auditRows } = await withPublished(53);
  const { nowWrong, stillChecking } = await setFactValue(admin, NEW_ARR);
  expect([nowWrong.length, stillChecking]).toEqual([50, 3]);
  await untilDone(db);
  expect(await countWrongDrafts(admin)).toBe(53);
  expect((await auditRows()).findLast(({ action }) => action === "draft.made_wrong").actorName).toBe("Ada Admin");
});

test("a program is told of every draft, even if the background takes some of them", async () => {
  const { db, admin } = await withPublished(53);
  const saving = setFactValue(throughApiKey(admin), NEW_ARR);
  await vi.waitFor(async () => expect(await followRechecks(admin)).toBeGreaterThan(0), {
    interval: 1,
    timeout: 60_000,
  });
  expect((await saving).nowWrong).toHaveLength(53);
  await untilDone(db);
});

test("re-checks that a stopped server left are taken up, and no wrong draft is copied meanwhile", async () => {
  const { db, admin, author, drafts } = await withPublished(2);
  await transact(admin, (tx) =>
    saveChangesIn({ ...tx, recheck: (reach) => queueRechecks(tx, "stopped", reach) }, { reason: "" }, () => [
      { kind: "fact", key: "current_arr", content: { kind: "fact", section: "dynamic", entry: { value: "$7M" } } },
    ]),
  );
  await expect(exportDraft(author, { id: drafts[0].id })).rejects.toThrow("1 claim fails");
  expect(await followRechecks(author)).toBe(2);
  await untilDone(db);
  expect(await countWrongDrafts(author)).toBe(2);
});

test("a change that fails queues nothing", async () => {
  const { db, admin } = await withPublished(1);
  const failing = withImpact(admin, async (tx) => {
    await tx.recheck("everything");
    throw new Error("Refused");
  });
  await expect(failing).rejects.toThrow("Refused");
  expect(await countRechecks(db)).toBe(0);
});
