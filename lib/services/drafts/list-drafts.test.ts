import { expect, test } from "vitest";
import { createWorkspace } from "../testing/workspace";
import { archiveDraft } from "./archive-draft";
import { checkSavedDraft } from "./check-saved-draft";
import { listDrafts } from "./list-drafts";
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
