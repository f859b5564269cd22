import { expect, test } from "vitest";
import { MAX_DRAFT_BYTES } from "@/lib/engine";
import { createWorkspace } from "../testing/workspace";
import { archiveDraft } from "./archive-draft";
import { checkSavedDraft } from "./check-saved-draft";
import { deleteDraft } from "./delete-draft";
import { getDraft } from "./get-draft";
import { listVersions } from "./list-versions";
import { renameDraft } from "./rename-draft";
import { saveDraft } from "./save-draft";
import { writeDraft } from "./testing/drafting";

test("autosave stores the text exactly, and makes no version", async () => {
  const { author, auditRows } = await createWorkspace();
  const { id } = await writeDraft(author, "First");
  const text = "\ufeff# **Q3** [update](https://example.com)\r\n\r\n“Café” 🚀";
  expect(await saveDraft(author, { id, text, revision: 1 })).toEqual({ revision: 2, title: "Q3 update" });
  expect(await getDraft(author, { id })).toMatchObject({ text, status: "unchecked", fails: null });
  expect(await listVersions(author, { id })).toEqual([]);
  expect((await auditRows()).map(({ action }) => action)).toEqual(["draft.created"]);
});

test("of two tabs saving at once, one is told of the other's text", async () => {
  const { author } = await createWorkspace();
  const { id } = await writeDraft(author, "Start");
  const results = await Promise.all(["One", "Two"].map((text) => saveDraft(author, { id, text, revision: 1 })));
  const { text } = await getDraft(author, { id });
  expect(results.filter((result) => "conflict" in result)).toEqual([{ conflict: { text, revision: 2 } }]);
});

test("a save that is repeated changes nothing", async () => {
  const { author } = await createWorkspace();
  const { id } = await writeDraft(author, "Start");
  expect(await saveDraft(author, { id, text: "Start", revision: 0 })).toMatchObject({ revision: 1 });
});

test("a text that cannot be stored is refused, and the old one stays", async () => {
  const { author } = await createWorkspace();
  const { id } = await writeDraft(author, "Start");
  await expect(saveDraft(author, { id, text: "é".repeat(MAX_DRAFT_BYTES / 2 + 1), revision: 1 })).rejects.toThrow(
    "1 MB",
  );
  await expect(saveDraft(author, { id, text: "a\0b", revision: 1 })).rejects.toThrow("binary");
  expect((await getDraft(author, { id })).text).toBe("Start");
});

test("an emptied draft is saved, but cannot be checked", async () => {
  const { author } = await createWorkspace();
  const { id } = await writeDraft(author, "Start");
  await saveDraft(author, { id, text: " ", revision: 1 });
  expect(await getDraft(author, { id })).toMatchObject({ title: "Untitled draft", report: null });
  await expect(checkSavedDraft(author, { id })).rejects.toThrow("empty");
});

test("an author reads another's draft but cannot change it, and a reviewer can", async () => {
  const { author, reviewer, addPerson } = await createWorkspace();
  const other = await addPerson("author", "Oli Other");
  const { id } = await writeDraft(author, "Mine");
  expect(await getDraft(other, { id })).toMatchObject({ text: "Mine", mayChange: false });
  await expect(saveDraft(other, { id, text: "Theirs", revision: 1 })).rejects.toThrow("other people's drafts");
  await expect(deleteDraft(other, { id })).rejects.toThrow("other people's drafts");
  await expect(archiveDraft(other, { id })).rejects.toThrow("other people's drafts");
  expect(await saveDraft(reviewer, { id, text: "Edited", revision: 1 })).toMatchObject({ revision: 2 });
});

test("a chosen title outlasts edits, until it is cleared", async () => {
  const { author } = await createWorkspace();
  const { id } = await writeDraft(author, "First line");
  await renameDraft(author, { id, title: " Launch\npost " });
  expect(await saveDraft(author, { id, text: "New line", revision: 1 })).toMatchObject({ title: "Launch post" });
  expect(await renameDraft(author, { id, title: "" })).toEqual({ title: "New line" });
});

test("an unchecked draft can be deleted, and a checked one only archived", async () => {
  const { author } = await createWorkspace();
  const [scrap, kept] = [await writeDraft(author, "Scrap"), await writeDraft(author, "Kept")];
  await deleteDraft(author, scrap);
  await expect(saveDraft(author, { ...scrap, text: "More", revision: 1 })).rejects.toThrow("deleted");

  await checkSavedDraft(author, kept);
  await expect(deleteDraft(author, kept)).rejects.toThrow("Archive it instead");
  await archiveDraft(author, kept);
  await expect(saveDraft(author, { ...kept, text: "More", revision: 1 })).rejects.toThrow("archived");
  expect(await archiveDraft(author, { ...kept, archived: false })).toMatchObject({ archived: false, status: "ready" });
});
