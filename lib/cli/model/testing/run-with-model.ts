import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";
import { SAMPLE_TRUTH } from "@/lib/generate/testing/sample-truth";
import { fakeModel } from "@/lib/model/testing/fake-model";

/** The real command line on the sample ground truth. It runs apart, so that the fake server here can answer it. */
export async function commandLineWithModel() {
  const { server } = await fakeModel();
  const folder = mkdtempSync(join(tmpdir(), "model-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  function file(name: string, content: string) {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }
  const common = ["--truth", file("truth.json", JSON.stringify(SAMPLE_TRUTH)), "--as-of", "2026-12-15"];

  async function run(args: string[], { input = "", key = server.env.ANTHROPIC_API_KEY } = {}) {
    const env = { PATH: process.env.PATH, ...server.env, ANTHROPIC_API_KEY: key };
    const child = spawn(process.execPath, ["scripts/cli.mjs", ...args, ...common], { env });
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { stdout, stderr, status };
  }
  return { server, file, run };
}
