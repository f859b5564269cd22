import { expect, test } from "vitest";
import { parse } from "yaml";
import { fixture } from "@/lib/files/sources/testing/fixture";
import { cliInFolder } from "../testing/cli-in-folder";

const { cli, write } = cliInFolder();
write("docs/notes.md", "The Leeds depot employs 58 drivers.");
write("docs/locked.pdf", fixture("locked.pdf"));
write("docs/report.md", "The Leeds depot employs 58 drivers.\n\nThe new router cut errors by 17.4%.");
write("docs/truth.json", JSON.stringify({ anti_facts: { error_cut_must_not_say: ["17.4%"] } }));
write("alone/report.md", "The Leeds depot employs 58 drivers.");

test("judge prints YAML, names a file that it could not read, and never grounds a report in itself", () => {
  const { stdout, stderr, status } = cli([
    "judge",
    "docs/report.md",
    "--workspace",
    "./docs/",
    "--truth",
    "docs/truth.json",
  ]);
  expect(parse(stdout)).toMatchObject({
    judge: "hallucination-judge",
    report_path: "docs/report.md",
    verdict: "fail",
    findings: [{ location: "line 3", grounding_attempt: expect.stringContaining("searched 1 file ") }],
    warnings: [expect.stringContaining("locked.pdf")],
  });
  expect(stderr).toContain("encrypted");
  expect(status).toBe(1);
});

test("judge exits 0 on a pass, 1 when it abstains, and 2 on a folder that is not there", () => {
  const judge = (workspace) => cli(["judge", "alone/report.md", "--workspace", workspace, "--format", "json"]);
  expect(judge("docs")).toMatchObject({ status: 0, stdout: expect.stringContaining('"verdict":"pass"') });
  expect(judge("alone")).toMatchObject({ status: 1, stdout: expect.stringContaining('"verdict":"abstain"') });
  expect(judge("nowhere")).toMatchObject({ status: 2, stdout: "", stderr: "nowhere: no such file.\n" });
}, 120_000);

test("check --source needs no ground truth, and refuses when no source can be read", () => {
  const { stdout, status } = cli([
    "check",
    "alone/report.md",
    "--source",
    "docs/locked.pdf",
    "--source",
    "docs/notes.md",
    "--format",
    "json",
  ]);
  expect(JSON.parse(stdout).extractions).toContainEqual(expect.objectContaining({ value: "58", match: "source" }));
  expect(status).toBe(0);
  expect(cli(["check", "alone/report.md", "--source", "alone"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no source"),
  });
});

test("a batch request brings its own sources", () => {
  const text = "The Leeds depot employs 58 drivers.";
  const requests = [[{ name: "a", text }], [{ name: "a", text, internal: true }], [{ name: "a" }]];
  const { stdout } = cli(["check", "--batch"], requests.map((sources) => JSON.stringify({ text, sources })).join("\n"));
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ verdict: "PASS" }, { verdict: "FAIL" }, { error: expect.stringContaining('"sources", item 1') }]);
});
