import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS, indexSources } from "@/lib/engine";
import { requireModel } from "@/lib/model";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { INTERNAL_VALUES, sampleCheck } from "../testing/sample-truth";
import { generateDraft } from "./generate-draft";

const { server, model } = await fakeModel();
const GOOD = "Our ARR is $5M.";
const BAD = "Our ARR is $12M.";

const generate = ({ brief = "Announce our growth.", audience = "external", ...more } = {}) =>
  generateDraft({ brief, kind: "post" }, { model, checkFor: () => sampleCheck({ audience }), ...more });

it("takes one call for a good first draft", async () => {
  server.reply(GOOD);
  expect(await generate()).toMatchObject({
    outcome: "ready",
    text: GOOD,
    report: { pass: true, regeneration_count: 0 },
  });
  expect(server.requests).toHaveLength(1);
  expect(server.requests[0].body.system[0]).toMatchObject({
    text: expect.stringContaining("$5M"),
    cache_control: { type: "ephemeral" },
  });
});

it("regenerates a bad draft, with its errors and the allowed figures", async () => {
  server.reply(BAD, GOOD);
  const steps = [];
  const generation = await generate({ onProgress: ({ step }) => steps.at(-1) !== step && steps.push(step) });

  expect(generation).toMatchObject({ outcome: "ready", text: GOOD, report: { pass: true, regeneration_count: 1 } });
  expect(generation.attempts.map(({ text, report }) => [text, report.fails])).toEqual([
    [BAD, 1],
    [GOOD, 0],
  ]);
  expect(steps).toEqual(["text", "checking", "regenerating", "text", "checking"]);
  const stricter = server.requests[1].body.messages[0].content;
  expect(stricter).toMatch(/<errors>\n- Line 1, "\$12M": .*\$5M/);
  expect(stricter).toMatch(/<allowed-figures>[^]*\$8M, a goal only/);
});

it.each([
  ["external", "blocked", true],
  ["confidential", "blocked", true],
  ["internal", "flagged", false],
])("stops after two bad %s drafts, as %s", async (audience, outcome, blocks_publish) => {
  server.reply(BAD, "We hit $8M ARR.", GOOD);
  expect(await generate({ audience })).toMatchObject({
    outcome,
    text: "We hit $8M ARR.",
    report: { pass: false, blocks_publish, regeneration_count: 1 },
  });
  expect(server.requests).toHaveLength(2);
});

it.each(["Churn is [DATA NEEDED].", "We work with [WITHHELD]."])(
  "leaves %j for the author to fill in",
  async (text) => {
    server.reply(text, GOOD);
    expect(await generate()).toMatchObject({ outcome: "needs_data", report: { pass: false, regeneration_count: 0 } });
    expect(server.requests).toHaveLength(1);
  },
);

it("regenerates a draft with a link that nobody gave it", async () => {
  const given = `${GOOD} Read https://larkspur.example/news today.`;
  server.reply(`${GOOD} Read https://made-up.example/study today.`, given);
  const generation = await generate({ brief: "Point to https://larkspur.example/news" });
  expect(generation).toMatchObject({ outcome: "ready", text: given, report: { regeneration_count: 1 } });
});

it("holds a high-stakes claim for a reviewer, without a second attempt", async () => {
  server.reply("Metformin cures diabetes.", GOOD);
  expect(await generate()).toMatchObject({ outcome: "blocked", report: { pass: true, regeneration_count: 0 } });
});

describe("internal values", () => {
  const brief = "Say that QUILLON FOODS (quillonfoods.example) signed, and that we have 2.7 million dollars in cash.";
  const leaky =
    "Our customer Quillon Foods renewed. Our cash balance is $3M. We spent $2,700,000 on trucks. ARR is $12M.";

  it("are in no request for an external draft", async () => {
    server.always(({ body }) => (body.stream ? leaky : { json: { links: [], statements: [] } }));
    await generate({ brief, deep: true });

    expect(server.requests).toHaveLength(4);
    for (const { body } of server.requests) expect(JSON.stringify(body)).not.toMatch(INTERNAL_VALUES);
  });

  it("from an internal source are in no request either", async () => {
    const text = "Our gross margin was 61.5% in Q3 2026. We run 847 trucks.";
    const sources = indexSources([{ name: "board.md", text, internal: true }], DEFAULT_SETTINGS);
    server.always("Our gross margin was 70% in Q3 2026. We run 847 trucks.");
    await generate({ checkFor: () => sampleCheck({ sources }) });
    expect(server.requests[1].text).not.toMatch(/61\.5|847/);
  });

  it("are given for a confidential one", async () => {
    server.reply("Our cash balance is $2.7M.");
    expect((await generate({ audience: "confidential" })).outcome).toBe("ready");
    expect(server.requests[0].text).toContain("$2.7M");
  });
});

describe.each([
  ["a 401", { status: 401 }, /refused the API key/],
  ["a 429", { status: 429 }, /rate limit/],
  ["a 529", { status: 529 }, /overloaded/],
  ["a time-out", { fault: "hang" }, /timed out/],
  ["a refusal", { text: GOOD, stopReason: "refusal" }, /refused this request/],
  ["a cut-off reply", { text: GOOD, stopReason: "max_tokens" }, /cut off/],
  ["a broken stream", { text: GOOD, fault: "break" }, /broke/],
  ["a stalled stream", { text: GOOD, fault: "stall" }, /stalled/],
])("%s", (_, reply, message) => {
  const silent = reply.fault === "hang" || reply.fault === "stall";
  const impatient = silent ? requireModel({ env: server.env, patience: { silenceMs: 1000 } }) : model;
  const error = { message: expect.stringMatching(message) };

  it("keeps what arrived, unchecked", async () => {
    server.always(reply);
    expect(await generate({ model: impatient })).toMatchObject({
      outcome: "interrupted",
      text: reply.text ?? "",
      report: null,
      error,
    });
  });

  it("in the second attempt leaves the first one blocked", async () => {
    server.reply(BAD);
    server.always(reply);
    expect(await generate({ model: impatient })).toMatchObject({
      outcome: "blocked",
      text: BAD,
      report: { pass: false },
      error,
    });
  });
});

it.each([
  [" \n", /brief is empty/],
  ["word ".repeat(5000), /limit of 20,000/],
])("refuses a bad brief before any call (%#)", async (brief, message) => {
  await expect(generate({ brief })).rejects.toThrow(message);
  expect(server.requests).toHaveLength(0);
});
