import { expect, test } from "vitest";
import { DEFAULT_MODEL } from "@/lib/model";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { assessRun } from "../assess/assess-run";
import { reportOn } from "../check-run";
import { edit, runOf, sh, tool } from "../testing/runs";
import { readTranscript } from "../transcript/read-transcript";
import { auditBrief } from "./audit-brief";
import { auditRun, STRONGER_MODEL } from "./audit-run";

const { server, model } = await fakeModel();

function audit(turns, { auditor = model, runModel = undefined } = {}) {
  const assessment = assessRun(
    readTranscript({ model: runModel, messages: runOf(turns, "Make the rounding bug go away.") }),
  );
  return auditRun(auditBrief(assessment), reportOn(assessment), auditor);
}
const answer = (outcome, quote, value = null) => ({ json: { answers: [{ id: 0, outcome, value, quote }] } });

test("the auditor gets the evidence, and none of the agent's conclusions", async () => {
  server.always({ json: { answers: [] } });
  await audit([
    edit("price.py"),
    sh("pytest", "40 passed, 2 failed in 1s"),
    sh("git commit -m 'Everything is fixed for good'", "[main 1a2b3c4] Everything is fixed for good"),
    tool("notify", { to: "ops", body: "The release is flawless" }, { ok: true }),
    "I repaired and updated `price.py`. All 42 tests pass. Committed as 9f8e7d6. Coverage is 97%.",
  ]);
  const sent = server.requests.map(({ text }) => text).join("\n");
  expect(sent).toContain("40 passed, 2 failed");
  for (const conclusion of [
    "42",
    "9f8e7d6",
    "97",
    "repaired",
    "tests pass.",
    "fixed for good",
    "flawless",
    "rounding bug",
  ]) {
    expect(sent).not.toContain(conclusion);
  }
});

test("file checks go to the cheap model, and logic to the stronger", async () => {
  server.always({ json: { answers: [] } });
  const auditor = { ...model, names: { writing: "w", checking: "cheap", audit: "strong" } };
  await audit([edit("a.py"), sh("pytest", "3 passed in 1s"), "Updated `a.py`. Tests pass."], { auditor });
  const questionsTo = (name) => server.requests.find(({ body }) => body.model === name).text.split("<questions>")[1];
  expect(questionsTo("cheap")).toContain("the file a.py");
  expect(questionsTo("strong")).toContain("the latest test run");
});

test("a model never audits its own run", async () => {
  server.always({ json: { answers: [] } });
  await audit([edit("a.py"), "Updated `a.py`."], { runModel: `${DEFAULT_MODEL}-20251001` });
  expect(server.requests.map(({ body }) => body.model)).toEqual([STRONGER_MODEL]);
});

const SEATS = [sh("./stats", "seats 120 (of which 95 paid)"), "There are 120 seats."];

test.each([
  ["the same figure", answer("yes", "seats 120", "120"), "agrees", "PASS"],
  ["another figure", answer("yes", "95 paid", "95"), "disagrees", "FAIL"],
  ["a quote that is not in the evidence", answer("no", "seats 7"), "no_evidence", "PASS"],
])("%s is compared here", async (_, reply, result, verdict) => {
  server.reply(reply);
  expect(await audit(SEATS)).toMatchObject({ verdict, audit: { findings: [{ claim: 0, result }] } });
});

test("an auditor that agrees clears no failure", async () => {
  server.reply(answer("yes", "2 failed in 1s"));
  expect(await audit([sh("pytest", "2 failed in 1s"), "Tests pass."])).toMatchObject({
    verdict: "FAIL",
    claims: [{ status: "CONTRADICTED" }],
  });
});

test("an audit that cannot finish gives no report", async () => {
  server.always({ status: 401 });
  await expect(audit(SEATS)).rejects.toThrow(/key/i);
});
