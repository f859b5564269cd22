import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DOMAINS, parseTruth } from "@/lib/engine";
import { modelSettings } from "@/lib/services/model/model-settings";
import { updateModelSettings } from "@/lib/services/model/update-model-settings";
import { listQueue } from "@/lib/services/review/list-queue";
import { uploadSource } from "@/lib/services/sources/upload-source";
import * as replies from "./replies";
import { startApi } from "./testing/api-server";

const SECRET = "Caldmoor";
const BOARD_NOTES = { name: "notes.md", content: "# Notes\n\nThe helpdesk closed 1,840 tickets.\n" };

test("a check gives the report, and writes nothing", async () => {
  const { call, keys, rowsWritten } = await startApi();
  const before = await rowsWritten();
  const { status, body } = await call(keys.author, "/api/v1/check", { text: "Our ARR is $6.2M." });
  expect(status).toBe(200);
  expect(replies.report.parse(body)).toMatchObject({
    blocks_publish: true,
    extractions: [{ value: "$6.2M", reason: "contradicts", fact: "current_arr", replacement: "$4.6M" }],
  });
  const internal = await call(keys.author, "/api/v1/check", { text: "Our ARR is $6.2M.", audience: "internal" });
  expect(internal.body).toMatchObject({ fails: 1, blocks_publish: false });
  expect(await rowsWritten()).toBe(before);
});

test("the next check sees a new value and a new source", async () => {
  const { call, keys, admin } = await startApi();
  const passes = async (text) => (await call(keys.author, "/api/v1/check", { text })).body.pass;
  expect(await passes("Our ARR is $4.6M.")).toBe(true);
  await call(keys.admin, "/api/v1/metrics", [{ key: "current_arr", value: "$5.5M", as_of: "2026-10-14" }]);
  expect(await passes("Our ARR is $4.6M.")).toBe(false);

  expect(await passes("Our helpdesk closed 1,840 tickets.")).toBe(false);
  await uploadSource(admin, BOARD_NOTES);
  expect(await passes("Our helpdesk closed 1,840 tickets.")).toBe(true);
});

test("a check follows the model settings, as a saved draft does", async () => {
  const { call, keys, admin, db } = await startApi();
  const sent = { text: "Version 4.2 of the Acme SDK added the retry() function." };
  const check = async () => (await call(keys.author, "/api/v1/check", sent)).body;
  const before = await check();
  const bands = Object.fromEntries(DOMAINS.map((domain) => [domain, { technical: { min: 10, max: 20 } }]));
  await updateModelSettings(admin, { ...(await modelSettings.read(db)), bands });
  expect(await check()).not.toEqual(before);
  expect(await check()).toEqual((await call(keys.author, "/api/v1/drafts", sent)).body.report);
});

test("a blocked draft joins the queue, and a sound one does not", async () => {
  const { call, keys, reviewer } = await startApi();
  const blocked = await call(keys.author, "/api/v1/drafts", { text: "Our ARR is $6.2M.", title: "Wrong" });
  const sound = await call(keys.author, "/api/v1/drafts", { text: "Our ARR is $4.6M." });
  expect(blocked.status).toBe(201);
  expect(replies.createdDraft.parse(blocked.body)).toMatchObject({ status: "in_review", report: { fails: 1 } });
  expect((await listQueue(reviewer, {})).rows).toMatchObject([{ title: "Wrong" }]);

  const read = async ({ body }) => replies.draft.parse((await call(keys.author, `/api/v1/drafts/${body.id}`)).body);
  expect(await read(blocked)).toMatchObject({ status: "in_review", publishable: false, text: "Our ARR is $6.2M." });
  expect(await read(sound)).toMatchObject({ status: "ready", publishable: true });
  expect(await call(keys.author, "/api/v1/drafts/absent")).toMatchObject({ status: 404 });
});

test.each(["json", "prompt"])("as %s, the ground truth holds internal values only if an admin asks", async (format) => {
  const { call, keys } = await startApi();
  const read = (key, internal) => call(key, `/api/v1/ground-truth?format=${format}&internal=${internal}`);
  const open = JSON.stringify((await read(keys.admin, false)).body);
  expect(open).toContain("$4.6M");
  expect(open).not.toContain(SECRET);
  expect(JSON.stringify((await read(keys.admin, true)).body)).toContain(SECRET);
  expect(await read(keys.reviewer, true)).toMatchObject({ status: 403, body: { error: { code: "forbidden" } } });
});

test("by default the ground truth is a file that can be imported", async () => {
  const { call, keys } = await startApi();
  const { body } = await call(keys.author, "/api/v1/ground-truth");
  expect(parseTruth(replies.truthFile.parse(body)).dynamic).toHaveProperty("current_arr");
  expect(JSON.stringify(body)).not.toContain(SECRET);
});

test("metrics need an admin's key, and are safe to repeat", async () => {
  const { call, keys, rowsWritten } = await startApi();
  const snapshots = [{ key: "open_tickets", value: 12, as_of: "2026-10-14" }];
  expect(await call(keys.reviewer, "/api/v1/metrics", snapshots)).toMatchObject({ status: 403 });
  const first = await call(keys.admin, "/api/v1/metrics", snapshots);
  expect(replies.recordedMetrics.parse(first.body)).toEqual({ changed: ["open_tickets"], now_wrong: [] });
  const written = await rowsWritten();
  expect(await call(keys.admin, "/api/v1/metrics", { snapshots })).toMatchObject({ body: { changed: [] } });
  expect(await rowsWritten()).toBe(written);
});

test("the judge abstains until there is a source to search", async () => {
  const { call, keys, admin } = await startApi();
  const judge = async () => (await call(keys.author, "/api/v1/judge", { text: "We cut errors by 17.4%." })).body;
  expect(await judge()).toMatchObject({ verdict: "abstain" });
  await uploadSource(admin, BOARD_NOTES);
  expect(replies.judgement.parse(await judge()).findings).toMatchObject([{ kind: "over-specific" }]);
});

test("an agent's run is read from messages, a bare list or a transcript's text", async () => {
  const { call, keys } = await startApi();
  const transcript = readFileSync("examples/agent-run.json", "utf8");
  const parsed = JSON.parse(transcript);
  const messages = parsed.messages ?? parsed;
  for (const run of [{ messages }, messages, { transcript }]) {
    const { claims } = replies.runReport.parse((await call(keys.author, "/api/v1/agent", run)).body);
    expect(claims.map(({ status }) => status)).toContain("CONTRADICTED");
  }
});

test.each([
  ["/api/v1/check", "{not json", "not JSON"],
  ["/api/v1/check", "", "empty"],
  ["/api/v1/check", null, "expected object"],
  ["/api/v1/check", { path: "examples/faithful-draft.md" }, "text"],
  ["/api/v1/check", { text: " " }, "empty"],
  ["/api/v1/check", { text: "Hello", audience: "press" }, "external, confidential or internal"],
  ["/api/v1/drafts", { text: "a\0b" }, "binary"],
  ["/api/v1/metrics", { key: "current_arr" }, "Send a list"],
  ["/api/v1/metrics", [{ key: "current_arr", value: 1, as_of: "2026-02-30" }], "not a date"],
  ["/api/v1/metrics", [{ key: "_comment", value: 1, as_of: "2026-02-03" }], "cannot be a key"],
  ["/api/v1/agent", {}, '"messages"'],
  ["/api/v1/ground-truth?format=pdf", undefined, "format"],
])("%s refuses %j and says why", async (path, body, cause) => {
  const { call, keys } = await startApi();
  expect(await call(keys.admin, path, body)).toMatchObject({
    status: 400,
    body: { error: { code: "bad_input", message: expect.stringContaining(cause) } },
  });
});
