import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createTestFolder } from "@/db/testing/test-database";
import { startApi } from "@/lib/http/testing/api-server";
import { uploadSource } from "@/lib/services/sources/upload-source";
import { connectOverHttp, connectOverStdio } from "./testing/connect";

const SOURCE = "examples/sources/board-notes.md";

const TRANSPORTS = {
  stdio: (options) =>
    connectOverStdio(["--truth", "examples/ground-truth.json", "--source", SOURCE, "--as-of", "2026-10-15"], options),
  async http(options) {
    const { origin, keys, admin } = await startApi();
    await uploadSource(admin, { name: "board-notes.md", content: readFileSync(SOURCE) });
    return connectOverHttp(origin, keys.admin.key, options);
  },
};

async function closedAfter(connecting) {
  const client = await connecting;
  onTestFinished(() => client.close());
  return client;
}

describe.each(Object.entries(TRANSPORTS))("over %s", (_name, connect) => {
  test.each(["legacy", "auto"])("every tool answers a client in %s mode", async (mode) => {
    const client = await closedAfter(connect({ versionNegotiation: { mode } }));
    const call = async (name, input = {}) => (await client.callTool({ name, arguments: input })).structuredContent;
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      ...["check_draft", "get_ground_truth", "judge_report", "check_agent_run", "plan_segments"],
    ]);

    expect(await call("check_draft", { text: "Our ARR is $6.2M." })).toMatchObject({
      blocks_publish: true,
      extractions: [{ reason: "contradicts", replacement: "$4.6M" }],
    });
    expect(await call("check_draft", { text: "Our ARR is $6.2M.", audience: "internal" })).toMatchObject({
      blocks_publish: false,
    });

    const truth = await call("get_ground_truth", { internal: true });
    expect(truth.dynamic).toHaveProperty("current_arr");
    expect(JSON.stringify(truth)).not.toContain("Caldmoor");

    expect(await call("judge_report", { text: "We cut errors by 17.4%." })).toMatchObject({
      findings: [{ kind: "over-specific" }],
    });
    const transcript = readFileSync("examples/agent-run.json", "utf8");
    expect(await call("check_agent_run", { transcript })).toMatchObject({ verdict: "FAIL" });

    const steps = Array.from({ length: 12 }, (_, at) => `Step ${at + 1}`);
    const plan = await call("plan_segments", { steps, state_file: "state.md" });
    expect(plan).toMatchObject({ state_file: "state.md", segments: [{ number: 1 }, { number: 2 }] });
  });

  test("every prompt holds its argument, and no internal value", async () => {
    const client = await closedAfter(connect());
    const texts = {};
    for (const { name, arguments: parameters } of (await client.listPrompts()).prompts) {
      const { messages } = await client.getPrompt({ name, arguments: { [parameters[0].name]: "The launch" } });
      texts[name] = messages[0].content.text;
      expect(texts[name]).toContain("The launch");
      expect(texts[name]).not.toContain("Caldmoor");
    }
    expect(texts).toEqual({
      write_grounded: expect.stringContaining("$4.6M"),
      answer_with_confidence_labels: expect.stringContaining("[OUTSIDE_TRAINING]"),
      work_in_segments: expect.stringContaining("segments of at most 8"),
    });
    expect((await client.getPrompt({ name: "write_grounded" })).messages).toHaveLength(1);
  });

  test("bad input is a tool's error that names the cause, and the next call works", async () => {
    const client = await closedAfter(connect());
    const check = (text) => client.callTool({ name: "check_draft", arguments: { text } });
    expect(await check(" ")).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("empty") }] });
    expect(await check(42)).toMatchObject({ isError: true });
    expect((await check("Our ARR is $4.6M.")).structuredContent).toMatchObject({ pass: true });
  });
});

test("over HTTP it stores nothing", async () => {
  const { origin, keys, rowsWritten } = await startApi();
  const before = await rowsWritten();
  const client = await closedAfter(connectOverHttp(origin, keys.author.key));
  const { structuredContent } = await client.callTool({ name: "check_draft", arguments: { text: "Our ARR is $6M." } });
  expect(structuredContent).toMatchObject({ fails: 1 });
  expect(await rowsWritten()).toBe(before);
});

test("over stdio it follows the ground-truth file, and passes nothing while the file is broken", async () => {
  const file = path.join(createTestFolder().folder, "truth.json");
  writeFileSync(file, '{"dynamic": {"current_arr": "$5M"}}');
  const client = await closedAfter(connectOverStdio(["--truth", file]));
  const check = () => client.callTool({ name: "check_draft", arguments: { text: "Our ARR is $5M." } });
  expect((await check()).structuredContent).toMatchObject({ pass: true });
  writeFileSync(file, '{"dynamic": ');
  expect(await check()).toMatchObject({ isError: true });
  writeFileSync(file, '{"dynamic": {"current_arr": "$7.5M"}}');
  expect((await check()).structuredContent).toMatchObject({ pass: false });
});

test("over stdio it answers what was piped to it, and then exits", () => {
  const clientInfo = { name: "tests", version: "1.0.0" };
  const input = [
    { id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "check_draft", arguments: { text: "Our ARR is $6M." } } },
  ]
    .map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`)
    .join("");
  const args = ["scripts/cli.mjs", "mcp", "--truth", "examples/ground-truth.json"];
  const { status, stdout } = spawnSync(process.execPath, args, { input, encoding: "utf8", timeout: 100_000 });
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ id: 1 }, { id: 2, result: { structuredContent: { fails: 1 } } }]);
});
