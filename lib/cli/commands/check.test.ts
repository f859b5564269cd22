import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cliInFolder } from "../testing/cli-in-folder";

const { folder, write, cli } = cliInFolder();

const TRUTH = { dynamic: { current_arr: "$5M", cash_balance: { value: "$2.1M", internal: true } } };
write("truth.json", JSON.stringify(TRUTH));

const check = (args: string[], input?) => cli(["check", "--truth", "truth.json", ...args], input);
const jsonLines = (text) => text.trim().split("\n").map(JSON.parse);

describe("check", () => {
  test("prints a failure as a compiler would, and exits 1", () => {
    const { stdout, status } = check([write("post.md", "Hello.\r\n\r\n🙂 Our ARR is $12M today.\r\n")]);
    expect(stdout).toMatch(/^post\.md:3:15: error\[contradicts\]: /);
    expect(stdout).toContain("  3 | 🙂 Our ARR is $12M today.\n    |               ^^^^\n");
    expect(stdout).toMatch(/= fix: .*\$5M/);
    expect(stdout).toContain("post.md: FAIL, blocked.");
    expect(status).toBe(1);
  });

  test("shows a note on a draft that passes, and only flags an internal draft", () => {
    expect(check([], "Our ARR is $5.05M.")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("note[within_tolerance]"),
    });
    expect(check(["--audience", "internal"], "Our ARR is $12M.")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("flagged"),
    });
  });

  test("prints the labelled draft, and exits 1 when a label holds it", () => {
    const { stdout, stderr, status } = check(["--format", "labelled"], "Our ARR is $5M. Hi! Aspirin cures cancer.");
    expect(stdout).toBe("[FACT] Our ARR is $5M. Hi! [VERIFY_REQUIRED] Aspirin cures cancer.\n");
    expect(stderr).toMatch(/warning\[VERIFY_REQUIRED\][^]*verify with: A doctor[^]*HELD/);
    expect(status).toBe(1);
  });

  test("gives the same spans however the draft was saved, and goes on past a bad file", () => {
    const text = "“Yes” 🙂\r\nOur ARR is $12M.";
    const good = [
      write("plain.md", text),
      write("bom.md", `\ufeff${text}`),
      write("wide.md", Buffer.from(text, "utf16le")),
    ];
    const bad = [
      "missing.md",
      write("empty.md", " \n"),
      write("binary.md", "a\0\0\0bcdefghijklmn"),
      write("long.md", "word ".repeat(220_000)),
    ];
    const { stdout, stderr, status } = check(["--format", "json", ...bad, ...good]);
    const spans = jsonLines(stdout).map(({ file, extractions: [{ start, end }] }) => [file, text.slice(start, end)]);
    expect(spans).toEqual(good.map((file) => [file, "$12M"]));
    expect(stderr).toMatch(
      /^missing\.md: no such file.*\nempty\.md: .*empty.*\nbinary\.md: .*binary.*\nlong\.md: .*1 MB/,
    );
    expect(status).toBe(2);
  });

  test.each([
    [["--truth", write("bad.json", '{"static": {"a": 1,}}')], "bad.json:1:19: not valid JSON"],
    [["--as-of", "2026-02-30"], "--as-of"],
  ])("exits 2 on %j", (args, message) => {
    expect(check(args, "Hello.")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("check --fix", () => {
  test("rewrites a file in its own encoding and line ends, and reports what is left", () => {
    const saved = (arr) => Buffer.from(`\ufeffOur ARR is ${arr}.\r\n\r\nWe ship to [DATA NEEDED].\r\n`, "utf16le");
    const { stdout, status } = check(["--fix", write("fix.md", saved("$12M"))]);
    expect(readFileSync(join(folder, "fix.md"))).toEqual(saved("$5M"));
    expect(stdout).toMatch(/^fix\.md:1: fixed: \$12M → \$5M\n\nfix\.md:3:12: error\[placeholder\]/);
    expect(status).toBe(1);
  });

  test("prints the fixed text alone for standard input", () => {
    expect(check(["--fix"], "Our ARR is $12M.\n")).toMatchObject({
      status: 0,
      stdout: "Our ARR is $5M.\n",
      stderr: expect.stringContaining("PASS"),
    });
  });
});

test("check --batch answers every line in order, bad ones too", () => {
  const text = "Our ARR is $5M.";
  const requests = [
    { id: 1, text, truth: TRUTH, other: true },
    { id: "no truth", text },
    { id: 3, text, truth: { dinamic: {} } },
    { id: 4, text, audience: "press" },
    { id: 5 },
    { id: 6, text: `\ufeff${text}`, truth: { dynamic: { current_arr: "$7M" } }, as_of: "2027-01-31" },
  ];
  const { stdout, status } = cli(
    ["check", "--batch"],
    `${requests.map((request) => JSON.stringify(request)).join("\r\n")}\n\n{oops`,
  );
  expect(jsonLines(stdout)).toMatchObject([
    { id: 1, pass: true },
    { id: "no truth", extractions: [{ reason: "unverified" }] },
    { id: 3, error: expect.stringContaining('Did you mean "dynamic"?') },
    { id: 4, error: expect.stringContaining("audience") },
    { id: 5, error: expect.stringContaining("text") },
    { id: 6, as_of: "2027-01-31", extractions: [{ reason: "contradicts", start: 12 }] },
    { id: null, error: expect.stringMatching(/^line 8: not valid JSON/) },
  ]);
  expect(status).toBe(2);
  expect(cli(["check", "--batch"], JSON.stringify(requests[1])).status).toBe(0);
});

test("prompt leaves internal values out of an external block", () => {
  const { stdout } = cli(["prompt", "--truth", "truth.json"]);
  expect(stdout).toContain("$5M");
  expect(stdout).not.toContain("$2.1M");
  expect(cli(["prompt", "--truth", "truth.json", "--audience", "confidential"]).stdout).toContain("$2.1M");
});
