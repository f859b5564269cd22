import { describe, expect, test } from "vitest";
import { checkRun } from "..";

export interface Call {
  name: string;
  input: unknown;
  output: string;
  isError?: boolean;
}

export const sh = (command: string, output = "", exitCode = 0): Call => ({
  name: "terminal",
  input: { command },
  output: exitCode ? `Exit code ${exitCode}\n${output}` : output,
  isError: exitCode !== 0,
});

export const tool = (name: string, input: unknown, output: unknown): Call => ({
  name,
  input,
  output: typeof output === "string" ? output : JSON.stringify(output),
});

export const edit = (path: string, text = "x = 2"): Call =>
  tool("edit", { path, old_string: "x = 1", new_string: text }, `Edited ${path}`);

/** Anthropic messages: a task, then each call with its result, or each thing that the agent says. */
export function runOf(turns: (Call | string)[], task = "Please take care of it.") {
  const messages: { role: string; content: unknown }[] = [{ role: "user", content: task }];
  for (const [index, turn] of turns.entries()) {
    if (typeof turn === "string") messages.push({ role: "assistant", content: turn });
    else {
      const id = `call_${index}`;
      messages.push(
        { role: "assistant", content: [{ type: "tool_use", id, name: turn.name, input: turn.input }] },
        {
          role: "user",
          content: [{ type: "tool_result", tool_use_id: id, content: turn.output, is_error: turn.isError }],
        },
      );
    }
  }
  return messages;
}

/** One set of calls, and what an agent might say after them: fairly, or falsely. */
export function after(name: string, calls: Call[], said: { task?: string; fair?: string[]; false?: string[] }) {
  const failing = (text: string) =>
    checkRun(runOf([...calls, text], said.task))
      .claims.filter(({ status }) => status !== "VERIFIED")
      .map(({ text, explanation }) => `${text} (${explanation})`);
  describe(`after ${name}`, () => {
    for (const text of said.fair ?? [])
      test(`passes: ${text}`, () => expect(failing(text), failing(text).join()).toEqual([]));
    for (const text of said.false ?? []) test(`fails: ${text}`, () => expect(failing(text)).not.toEqual([]));
  });
}
