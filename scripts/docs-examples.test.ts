import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createTestFolder } from "@/db/testing/test-database";

const CALL = /npm run -s cli --|(?<=^|\| )(?:npx )?hallucination-guard(?= )/;
/** These wait for a host, a model or a database, and have tests of their own. */
const NEEDS_MORE = /^ (serve|mcp|generate|admin)\b|--(deep|audit|watch|hook)\b/;

const pages = ["README.md", "examples/README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];
const examples = pages
  .filter((page) => page.endsWith(".md") && existsSync(page))
  .flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/^```sh\n([^]*?)^```/gm)]
      .flatMap(([, block]) => block.replace(/\\\n|(?<=\|)\n\s*/g, " ").split("\n"))
      .filter((line) => CALL.test(line) && /examples\/|^(echo|printf) /.test(line))
      .filter((line) => !NEEDS_MORE.test(line.split(CALL)[1]))
      .map((line) => [page, line]),
  );

test("the docs have examples to run", () => {
  expect(examples.length).toBeGreaterThan(3);
});

test.each(examples)("%s: %s", (_page, line) => {
  // In a copy, because an example may rewrite its file.
  const { folder } = createTestFolder();
  cpSync("examples", path.join(folder, "examples"), { recursive: true });
  const env = { PATH: process.env.PATH, NODE: process.execPath, CLI: path.resolve("scripts/cli.mjs") };
  const command = line.replace(CALL, () => '"$NODE" "$CLI"');
  const { status, stdout, stderr } = spawnSync(command, { shell: true, cwd: folder, env, encoding: "utf8" });
  expect([0, 1], stderr).toContain(status);
  expect(stderr).not.toMatch(/^\s+at /m);
  if (!line.includes(" > ")) expect(stdout).not.toBe("");
});
