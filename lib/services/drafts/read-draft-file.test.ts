import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { createWorkspace } from "../testing/workspace";
import { readDraftFile } from "./read-draft-file";

test("a Word document is read as Markdown, with its table", async () => {
  const { author } = await createWorkspace();
  const bytes = await readFile("lib/files/sources/testing/board-notes.docx");
  expect(await readDraftFile(author, new File([bytes], "NOTES.DOCX"))).toMatch(/^\|.+\|$/m);
});

test.each([
  ["empty.txt", "", /^empty\.txt: .*empty/],
  ["paper.pdf", "%PDF-1.7", /^paper\.pdf: .*PDF/],
  ["broken.docx", "not a document", /^broken\.docx: /],
])("%s is refused by name", async (name, content, message) => {
  const { author } = await createWorkspace();
  await expect(readDraftFile(author, new File([content], name))).rejects.toThrow(message);
});
