import { lstat, mkdtemp, readdir, readFile, rm, stat, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { replaceFile } from "./replace-file";

async function draftInFolder() {
  const folder = await mkdtemp(join(tmpdir(), "replace-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "draft.md"), "old", { mode: 0o640 });
  return { folder, draft: join(folder, "draft.md") };
}

test("keeps the permissions, and a link to the file", async () => {
  const { folder, draft } = await draftInFolder();
  const { mode } = await stat(draft);
  await symlink(draft, join(folder, "link.md"));
  await replaceFile(join(folder, "link.md"), "link.md", Buffer.from("old"), Buffer.from("new"));
  expect(await readFile(draft, "utf8")).toBe("new");
  expect((await stat(draft)).mode).toBe(mode);
  expect((await lstat(join(folder, "link.md"))).isSymbolicLink()).toBe(true);
});

test("leaves alone a file that someone has saved meanwhile", async () => {
  const { folder, draft } = await draftInFolder();
  await expect(replaceFile(draft, "draft.md", Buffer.from("older"), Buffer.from("new"))).rejects.toThrow(
    "changed while",
  );
  expect(await readFile(draft, "utf8")).toBe("old");
  expect(await readdir(folder)).toEqual(["draft.md"]);
});
