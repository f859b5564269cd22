import { expect, test } from "vitest";
import { changeOwnName } from "../people/own-account";
import { createWorkspace } from "../testing/workspace";
import { archiveDraft } from "./archive-draft";
import { checkSavedDraft } from "./check-saved-draft";
import { deleteDraft } from "./delete-draft";
import { listDrafts } from "./list-drafts";
import { renameDraft } from "./rename-draft";
import { saveDraft } from "./save-draft";
import { writeDraft } from "./testing/drafting";

test("drafts are searched, filtered and sorted, and rows hold no text", async () => {
  const { author, reviewer, setTime } = await createWorkspace();
  await checkSavedDraft(author, await writeDraft(author, "Zebra post\n\nIt mentions pelicans and [DATA NEEDED]."));
  setTime("2026-10-16T09:00:00Z");
  await writeDraft(reviewer, "apple memo", "internal");
  await archiveDraft(author, await writeDraft(author, "Old news"));
  const titles = async (query) => (await listDrafts(author, query)).rows.map(({ title }) => title);

  expect(await titles({})).toEqual(["apple memo", "Zebra post"]);
  expect(await titles({ sort: "title", dir: "desc" })).toEqual(["Zebra post", "apple memo"]);
  expect(await titles({ q: "pelicans" })).toEqual(["Zebra post"]);
  expect(await titles({ q: "rae" })).toEqual(["apple memo"]);
  expect(await titles({ status: "blocked" })).toEqual(["Zebra post"]);
  expect(await titles({ status: "archived" })).toEqual(["Old news"]);
  expect(await titles({ audience: "internal" })).toEqual(["apple memo"]);
  expect(await titles({ author: "me" })).toEqual(["Zebra post"]);
  expect(JSON.stringify(await listDrafts(author, {}))).not.toContain("pelicans");
});

test("the search follows edits, renames and deletions", async () => {
  const { author } = await createWorkspace();
  const found = async (q) => (await listDrafts(author, { q })).total;
  const draft = await writeDraft(author, "Launch\n\nOur pelicans.");
  await saveDraft(author, { ...draft, text: "Relaunch\n\nOur herons.", revision: 1 });
  expect([await found("pelicans"), await found("launch"), await found("relaunch herons")]).toEqual([0, 0, 1]);
  await renameDraft(author, { ...draft, title: "Birds" });
  expect(await found("birds herons")).toBe(1);
  await changeOwnName(author, { name: "Avi Newname" });
  expect(await found("newname herons")).toBe(1);

  await deleteDraft(author, draft);
  await writeDraft(author, "It takes the deleted draft's row.");
  expect([await found("herons"), await found("deleted")]).toEqual([0, 1]);
});

test.each([
  ["caf", 1],
  ["$4.6M", 1],
  ["$4.7M", 0],
  ["year-on-year 40%", 1],
  ["ARR - café", 1],
  ['"arr', 1],
  ["NOT", 1],
  ["arr OR pelican", 0],
  ["title:arr", 0],
  ["( * %", 0],
])("a search for %s finds %i", async (q, total) => {
  const { author } = await createWorkspace();
  await writeDraft(author, "Café notes: ARR is $4.6M, up 40% year-on-year.");
  expect((await listDrafts(author, { q })).total).toBe(total);
});
