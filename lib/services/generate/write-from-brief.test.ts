import { beforeEach, expect, it } from "vitest";
import { INTERNAL_VALUES } from "@/lib/generate/testing/sample-truth";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { getDraft, getDraftIfSaved } from "../drafts/get-draft";
import { getTokenUse } from "../model/get-token-use";
import { sampleWorkspace } from "../model/testing/sample-workspace";
import { listAttempts } from "./list-attempts";
import { stopWriting } from "./live-writing";
import { writeFromBrief } from "./write-from-brief";

const { server } = await fakeModel();
const GOOD = "Our ARR is $5M.";
const BAD = "Our ARR is $12M.";

let workspace, id;
beforeEach(async () => {
  workspace = await sampleWorkspace();
  id = crypto.randomUUID();
});
const write = (more = {}) =>
  writeFromBrief(workspace.author, { id, brief: "Announce our growth.", kind: "post", ...more });
const stored = () => getDraft(workspace.author, { id });

it("stores a good first draft as ready, after one call", async () => {
  server.reply(GOOD);
  expect(await write()).toMatchObject({ outcome: "ready", draftId: id, queued: false });
  expect(await stored()).toMatchObject({ status: "ready", text: GOOD, report: { regeneration_count: 0 } });
  expect((await getTokenUse(workspace.admin)).rows).toMatchObject([{ job: "writing", calls: 1 }]);
});

it("queues a draft that failed twice, and logs both attempts in full", async () => {
  server.reply(BAD, "We hit $8M ARR.", GOOD);
  await write();

  expect(await stored()).toMatchObject({ status: "in_review", report: { regeneration_count: 1 } });
  expect(server.requests).toHaveLength(2);
  const logged = (await workspace.auditRows())
    .filter(({ action }) => action === "draft.generated")
    .map(({ detail }) => JSON.parse(detail));
  const common = { Model: "claude-haiku-4-5", Tokens: "120 in, 800 from the cache, 45 out", Report: { fails: 1 } };
  expect(logged).toMatchObject([
    { ...common, Text: BAD, Prompt: expect.stringContaining("Announce our growth.") },
    { ...common, Text: "We hit $8M ARR.", Prompt: expect.stringContaining("<errors>") },
  ]);
  expect(logged.map(({ Prompt }) => Prompt).join()).not.toMatch(INTERNAL_VALUES);
  expect((await listAttempts(workspace.reviewer, { id })).map(({ text }) => text)).toEqual([BAD, "We hit $8M ARR."]);
});

it("goes on holding a generated text to the rule on links", async () => {
  server.always(`${GOOD} Read https://made-up.example/study today.`);
  await write();
  expect((await stored()).clearance).toMatchObject({ cleared: false, because: "failures" });
});

it.each([
  ["an internal draft that failed twice", "internal", [BAD, BAD], "flagged"],
  ["a draft that only lacks data", "external", ["Churn is [DATA NEEDED]."], "blocked"],
  ["a draft whose second attempt broke", "external", [BAD, { text: "Our", fault: "break" }], "blocked"],
])("leaves %s with its author", async (_, audience, replies, status) => {
  server.reply(...replies);
  await write({ audience });
  expect(await stored()).toMatchObject({ status, text: replies[0], review: null });
});

it("stops only for the person who started it, and makes no draft of half a text", async () => {
  let release, begun;
  const writing = new Promise((resolve) => (begun = resolve));
  server.reply({ text: GOOD, until: new Promise((resolve) => (release = resolve)) }, { text: GOOD, fault: "stall" });
  const first = write({ onProgress: begun });
  await writing;
  await stopWriting(workspace.admin, { id });
  release();
  expect((await first).outcome).toBe("ready");

  id = crypto.randomUUID();
  const stopped = await write({ onProgress: () => void stopWriting(workspace.author, { id }) });
  expect(stopped).toMatchObject({ outcome: "interrupted", draftId: null, problem: expect.stringMatching(/Cancelled/) });
  expect(await getDraftIfSaved(workspace.author, { id })).toBeNull();
  expect((await workspace.auditRows()).at(-1).summary).toBe("Generated a draft, first attempt: interrupted");
});
