import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll } from "vitest";

/** For the top of a test file: a temp folder, and the command line as `npm run cli` runs it when typed there. */
export function cliInFolder() {
  const folder = mkdtempSync(join(tmpdir(), "cli-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const npm = { INIT_CWD: folder, npm_lifecycle_event: "cli", npm_package_json: resolve("package.json") };
  const env = { PATH: process.env.PATH, NODE_ENV: "test" as const, ...npm };
  return {
    folder,
    write(name: string, content: string | Buffer) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
      return name;
    },
    cli: (args: string[], input: string | Buffer = "") =>
      spawnSync(process.execPath, ["scripts/cli.mjs", ...args], { input, env, encoding: "utf8" }),
  };
}
