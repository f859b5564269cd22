import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { gatherSources } from "./gather-sources";
import { fixture } from "./testing/fixture";

function folderOf(files: Record<string, string | Buffer>) {
  const path = mkdtempSync(join(tmpdir(), "sources-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return { path, name: "docs" };
}

test("a folder gives its documents, past one that is broken", async () => {
  const folder = folderOf({
    "a.pdf": fixture("scanned.pdf"),
    "calls/b.vtt": fixture("call.vtt"),
    "c.md": "Notes",
    ".git/d.md": "Hidden",
    "~$e.docx": "Lock",
    "logo.png": "Picture",
  });
  const { sources, problems } = await gatherSources([folder]);
  expect(sources.map(({ name }) => name)).toEqual([join("docs", "c.md"), join("docs", "calls", "b.vtt")]);
  expect(problems).toEqual([expect.stringMatching(/a\.pdf: .*scan/)]);
});

test("an excepted file is left out under any of its names, and a loop of links ends", async () => {
  const folder = folderOf({ "report.md": "Report", "notes.md": "Notes" });
  symlinkSync(join(folder.path, "report.md"), join(folder.path, "latest.md"));
  symlinkSync(folder.path, join(folder.path, "again"));
  const { sources } = await gatherSources([folder], [join(folder.path, "report.md")]);
  expect(sources.map(({ text }) => text)).toEqual(["Notes"]);
});

test("a path that leads nowhere is an error", async () => {
  const { path } = folderOf({});
  await expect(gatherSources([{ path: join(path, "x"), name: "x" }])).rejects.toThrow("x: no such file.");
});
