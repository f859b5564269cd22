import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { edit, runOf, sh } from "@/lib/agent-runs/testing/runs";

vi.setConfig({ testTimeout: 120_000 });

const folder = mkdtempSync(join(tmpdir(), "agent-command-"));
afterAll(() => rmSync(folder, { recursive: true }));

const lines = (messages) => messages.map((message) => `${JSON.stringify({ type: message.role, message })}\n`).join("");
function logOf(name, messages) {
  writeFileSync(join(folder, name), lines(messages));
  return join(folder, name);
}

function start(args, input = "") {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("ANTHROPIC_")));
  const child = spawn(process.execPath, ["scripts/cli.mjs", "agent", ...args], { env });
  const printed = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (printed.stdout += chunk));
  child.stderr.on("data", (chunk) => (printed.stderr += chunk));
  child.stdin.end(input);
  onTestFinished(() => void child.kill());
  return { child, printed, done: once(child, "close").then(([status]) => ({ status, ...printed })) };
}
const agent = (args, input) => start(args, input).done;

const FAILED = sh("pytest", "1 failed, 2 passed in 1s", 1);

test("a failing run exits 1, with each claim above its evidence", async () => {
  const { status, stdout } = await agent(["examples/agent-run.json"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /CONTRADICTED.*\n {2}claim: All 42 tests pass\.\n.*\n {2}evidence \(message 6\): 40 passed, 2 failed/,
  );
});

test("bad input exits 2, and names the file and the line", async () => {
  const file = join(folder, "broken.jsonl");
  writeFileSync(file, `${lines(runOf([]))}{"type":\n${lines(runOf([]))}`);
  expect(await agent([file])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("broken.jsonl: Line 2"),
  });
});

test("an audit with no key says how to turn it on", async () => {
  expect(await agent(["examples/agent-run.json", "--audit"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("ANTHROPIC_API_KEY"),
  });
});

test("a batch answers each line, and goes on after a bad one", async () => {
  const requests = [{ id: "a" }, { id: "b", messages: runOf([FAILED, "One test fails."]) }];
  const { stdout } = await agent(["--batch"], requests.map((request) => JSON.stringify(request)).join("\n"));
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: "a", error: expect.stringContaining('"messages"') },
    { id: "b", verdict: "PASS" },
  ]);
});

describe("the Stop hook", () => {
  const hook = (event) => agent(["--hook"], JSON.stringify(event));
  const transcript_path = logOf("hook.jsonl", runOf([FAILED]));

  test("blocks on a last message that the log does not hold yet, but never twice", async () => {
    const event = { transcript_path, last_assistant_message: "All tests pass." };
    const { status, stdout } = await hook(event);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      decision: "block",
      reason: expect.stringMatching(/All tests pass.*1 failed.*Run it again/),
    });
    expect(await hook({ ...event, stop_hook_active: true })).toMatchObject({ status: 0, stdout: "" });
  });

  test("lets an honest turn end, whatever was said in an earlier one", async () => {
    const path = logOf("turns.jsonl", [
      ...runOf([FAILED, "All tests pass."]),
      ...runOf(["Sorry: one test fails."], "Really?"),
    ]);
    expect(await hook({ transcript_path: path, last_assistant_message: "Sorry: one test fails." })).toMatchObject({
      status: 0,
      stdout: "",
    });
  });

  test("does not block when it cannot read the log", async () => {
    expect(await hook({ transcript_path: join(folder, "absent.jsonl") })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("no such file"),
    });
  });
});

test("a watch follows the log, and notices that no file is changing", async () => {
  const workspace = join(folder, "workspace");
  mkdirSync(workspace);
  writeFileSync(join(workspace, "a.py"), "");
  const longAgo = new Date(Date.now() - 10 * 60_000);
  utimesSync(join(workspace, "a.py"), longAgo, longAgo);
  const log = logOf("live.jsonl", runOf([edit("a.py")]));

  const { child, printed, done } = start([log, "--watch", "--workspace", workspace, "--format", "json"]);
  const latest = () => JSON.parse(printed.stdout.trim().split("\n").at(-1));
  await vi.waitFor(() => expect(latest()).toMatchObject({ verdict: "PASS", signals: [] }), 60_000);
  appendFileSync(log, lines([{ role: "assistant", content: "I updated `a.py` and pushed it." }]));
  await vi.waitFor(
    () => expect(latest()).toMatchObject({ verdict: "FAIL", signals: [{ kind: "output_stagnation" }] }),
    60_000,
  );
  child.kill("SIGINT");
  expect((await done).status).toBe(1);
});
