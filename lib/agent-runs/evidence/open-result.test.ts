import { describe, expect, test } from "vitest";
import { checkRun } from "..";
import { runOf, tool } from "../testing/runs";

const HARNESSES = {
  "named lines": (command, output, code) =>
    `Command: ${command}\nDirectory: (root)\nOutput: ${output}\nError: (none)\nExit Code: ${code}\nSignal: (none)`,
  "a fence": (_, output, code) => `Exit code: ${code}\n\nCommand output:\n\n\`\`\`\n${output}\n\`\`\``,
  tags: (_, output, code) => `<return-code>\n${code}\n</return-code>\n<output>\n${output}\n</output>`,
  "a prompt": (command, output, code) => `$ ${command}\n${output}\n[exit ${code}]`,
  "a last line": (_, output, code) => `${output}\n\n(exit status ${code}, 1.2s)`,
  "short keys": (_, out, code) => ({ ok: !code, out, err: "", code }),
  "a nested object": (_, output, code) => ({ success: !code, result: { output, exit_code: code } }),
  "content blocks": (_, output, code) => ({ content: [{ type: "text", text: `${output}\nExit code: ${code}` }] }),
};

describe.each(Object.entries(HARNESSES))("a result in %s", (_name, wrap) => {
  const claimsAfter = (command, output, code, said) =>
    checkRun(runOf([tool("shell", { command }, wrap(command, output, code)), said])).claims;

  test("is read without its envelope", () => {
    expect(claimsAfter("./sync.sh", "312 files synced", 0, "I synced 312 files.")).toMatchObject([
      { status: "VERIFIED", evidence: { excerpt: "312 files synced" } },
    ]);
  });

  test("keeps its exit status", () => {
    expect(claimsAfter("./sync.sh", "stopping", 3, "I synced it.")).toMatchObject([{ status: "CONTRADICTED" }]);
  });
});
