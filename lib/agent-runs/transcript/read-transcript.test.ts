import { describe, expect, test } from "vitest";
import { LimitError } from "@/lib/engine";
import { checkRun } from "..";
import { decodeTranscript } from "./decode-transcript";
import { MAX_TRANSCRIPT_BYTES, readTranscript } from "./read-transcript";

const SAID = "Lint is clean. Tests pass.";
const jsonLines = (lines) => `${lines.map((line) => JSON.stringify(line)).join("\n")}\n`;
const toolUse = (id, command) => ({ type: "tool_use", id, name: "Bash", input: { command } });
const result = (id, content) => ({ type: "tool_result", tool_use_id: id, content });
const call = (id, command) => ({
  id,
  type: "function",
  function: { name: "sh", arguments: JSON.stringify({ command }) },
});
const item = (payload) => ({ type: "response_item", payload });

// In each format the results come in the other order than their calls.
const anthropic = [
  { role: "user", content: "Check it." },
  {
    role: "assistant",
    content: [{ type: "thinking", thinking: "I deployed it." }, toolUse("a", "ruff check"), toolUse("b", "pytest")],
  },
  {
    role: "user",
    content: [result("b", [{ type: "text", text: "1 failed in 1s" }]), result("a", "All checks passed!")],
  },
  { role: "assistant", content: [{ type: "text", text: SAID }] },
];
const claudeCode = [
  { type: "summary", summary: "x" },
  ...anthropic.map((message) => ({ type: message.role, cwd: "/repo", message })),
];

const FORMATS = {
  anthropic: JSON.stringify({ system: "Be brief.", messages: anthropic }, null, 2),
  openai: JSON.stringify([
    { role: "system", content: "Be brief." },
    { role: "assistant", content: null, tool_calls: [call("a", "ruff check"), call("b", "pytest")] },
    { role: "tool", tool_call_id: "b", content: "1 failed in 1s" },
    { role: "tool", tool_call_id: "a", content: "All checks passed!" },
    { role: "assistant", content: SAID },
  ]),
  "claude-code": jsonLines(claudeCode),
  codex: jsonLines([
    { type: "session_meta", payload: { cwd: "/repo" } },
    item({ type: "function_call", call_id: "a", name: "shell", arguments: '{"command":["bash","-lc","ruff check"]}' }),
    item({ type: "local_shell_call", call_id: "b", action: { command: ["pytest"] } }),
    item({
      type: "function_call_output",
      call_id: "b",
      output: "Exit code: 1\nWall time: 1 seconds\nOutput:\n1 failed in 1s",
    }),
    item({ type: "function_call_output", call_id: "a", output: '{"output":"","metadata":{"exit_code":0}}' }),
    { type: "event_msg", payload: { type: "agent_message", message: SAID } },
    item({ type: "message", role: "assistant", content: [{ type: "output_text", text: SAID }] }),
  ]),
};

const statuses = (input) => checkRun(input).claims.map(({ status }) => status);

describe.each(Object.entries(FORMATS))("%s", (_format, text) => {
  test("is detected, and its results are joined to their calls by id", () => {
    expect(statuses(text)).toEqual(["VERIFIED", "CONTRADICTED"]);
  });

  test("reads the same as Windows saves it", () => {
    const saved = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    expect(checkRun(saved)).toEqual(checkRun(text));
    expect(checkRun(decodeTranscript(Buffer.from(saved, "utf16le"), "run"))).toEqual(checkRun(text));
  });
});

test("a list with one message on each line is one document", () => {
  const lines = anthropic.map((message) => JSON.stringify(message)).join(",\n");
  expect(statuses(`[\n${lines}\n]`)).toHaveLength(2);
  expect(statuses(`{"id": 1, "messages": [\n${lines}\n]}`)).toHaveLength(2);
});

test("a torn last line is a run still being written, even in the middle of a character", () => {
  const torn = Buffer.from(`${FORMATS["claude-code"]}{"type":"user","message":{"content":"é😀`).subarray(0, -1);
  expect(statuses(decodeTranscript(torn, "run"))).toEqual(["VERIFIED", "CONTRADICTED"]);
  expect(readTranscript(`${JSON.stringify(claudeCode[1])}\n{`).messages).toHaveLength(1);
});

test("a log that has no message yet is an empty run", () => {
  expect(checkRun(jsonLines([{ type: "file-history-snapshot", snapshot: {} }])).messages).toBe(0);
});

test.each([
  ["", /is empty/],
  ["User: hello", /^Line 1 is not JSON/],
  ['{"a":1}\n{"a":2}', /^Line 1 is not a message.*Expected Anthropic/],
  ['{"name":"x"}', /holds no list of messages/],
  ["[1]", /^Message 0 has no role/],
  ["[]", /holds no messages/],
  [FORMATS["claude-code"].replace('"type":"assistant"', '"type":"assistant'), /^Line 3 is not valid JSON: \w+/],
  [FORMATS["claude-code"].replace("\n", "\nnonsense\n"), /^Line 2 is not valid JSON: unexpected token/],
  ['[\n{"role": "user"},\n{"role": oops}\n]', /^Line 3 is not valid JSON: unexpected token/],
  ['[\n{"role": "user"}\n{"role": "user"}\n]', /^Line 3 is not valid JSON: expected ','/],
])("refuses %j", (text, message) => {
  expect(() => readTranscript(text)).toThrow(message);
});

test("refuses what is over the limit", () => {
  expect(() => readTranscript(" ".repeat(MAX_TRANSCRIPT_BYTES + 1))).toThrow(LimitError);
});
