import { describe, expect, it } from "vitest";
import { z } from "zod";
import { connectModel, ModelError, requireModel, testConnection } from ".";
import { startFakeMessagesServer } from "./testing/fake-messages-server";
import { fakeModel } from "./testing/fake-model";

const { server, model } = await fakeModel();
const prompt = { instructions: "Write.", reference: "ARR: $5M", message: "A post, please." };
const schema = z.object({ count: z.number() });
const write = (using = model, more = {}) => using.write({ job: "writing", prompt, ...more });
const extract = (using = model) => using.extract({ job: "checking", prompt, schema });

describe("write", () => {
  it("streams the text and counts its tokens", async () => {
    server.reply("ARR is $5M today.");
    const pieces = [];
    const { text, call } = await write(model, { onText: (piece) => pieces.push(piece) });

    expect(pieces).toEqual(["ARR ", "is ", "$5M ", "today."]);
    expect(text).toBe("ARR is $5M today.");
    expect(call).toEqual({
      job: "writing",
      model: "claude-haiku-4-5",
      tokens: { input: 120, output: 45, cache_read: 800, cache_write: 0 },
    });
  });

  it("sends the reference block first, marked for the cache", async () => {
    server.reply("Done.");
    await write();
    expect(server.requests[0].body.system).toEqual([
      { type: "text", text: "ARR: $5M", cache_control: { type: "ephemeral" } },
      { type: "text", text: "Write." },
    ]);
  });

  it.each([
    [{ fault: "break" }, "broken_stream"],
    [{ fault: "close" }, "broken_stream"],
    [{ fault: "overload" }, "overloaded"],
    [{ text: " \n" }, "empty"],
  ])("never returns a part of a reply: %j", async (reply, failure) => {
    server.reply({ text: "ARR is", ...reply });
    await expect(write()).rejects.toMatchObject({ failure });
  });

  it("gives up on a stream that stalls", async () => {
    server.always({ text: "ARR is", fault: "stall" });
    const impatient = requireModel({ env: server.env, patience: { silenceMs: 1000 } });
    await expect(write(impatient)).rejects.toMatchObject({ failure: "stalled" });
  });

  it("hangs up when it is cancelled", async () => {
    server.reply({ text: "ARR is", fault: "stall" });
    const controller = new AbortController();
    const writing = write(model, { signal: controller.signal, onText: () => controller.abort() });
    await expect(writing).rejects.toMatchObject({ failure: "cancelled" });
    await server.requests[0].closed;
  });
});

describe("extract", () => {
  it("asks for the schema, and returns the validated value", async () => {
    server.reply({ json: { count: 3 } });
    expect((await extract()).value).toEqual({ count: 3 });
    expect(server.requests[0].body.output_config.format).toMatchObject({
      type: "json_schema",
      schema: { required: ["count"] },
    });
  });

  it.each([
    { text: "Sure!" },
    { json: { count: "three" } },
    { json: { count: 3 }, stopReason: "schema_enforcement_failed" },
  ])("refuses %j", async (reply) => {
    server.reply(reply);
    await expect(extract()).rejects.toMatchObject({ failure: "malformed" });
  });
});

describe.each([
  ["write", write],
  ["extract", extract],
])("a failure of %s", (_, call) => {
  it.each([
    [{ status: 401 }, /refused the API key/],
    [{ status: 404 }, /does not know this model/],
    [{ status: 429 }, /rate limit/],
    [{ status: 500 }, /had an error/],
    [{ status: 529 }, /overloaded/],
    [{ json: { count: 3 }, stopReason: "refusal" }, /refused this request/],
    [{ json: { count: 3 }, stopReason: "max_tokens" }, /cut off/],
  ])("explains %j", async (reply, message) => {
    server.always(reply);
    await expect(call()).rejects.toThrow(message);
  });

  it("times out", async () => {
    server.always({ fault: "hang" });
    const impatient = requireModel({ env: server.env, patience: { deadlineMs: 200 } });
    await expect(call(impatient)).rejects.toMatchObject({ failure: "timeout" });
  });

  it("says when nothing is listening", async () => {
    const gone = await startFakeMessagesServer();
    await gone.close();
    await expect(call(requireModel({ env: gone.env }))).rejects.toMatchObject({ failure: "unreachable" });
  });

  it("passes on the service's reason, without the key", async () => {
    server.reply({ status: 400, text: `no credit on ${server.env.ANTHROPIC_API_KEY}` });
    await expect(call()).rejects.toThrow("It said: no credit on [key]");
  });

  it("still reports the tokens that were used", async () => {
    server.reply({ text: "{", stopReason: "max_tokens" });
    const calls = [];
    await expect(call(requireModel({ env: server.env, onCall: (made) => calls.push(made) }))).rejects.toThrow(
      ModelError,
    );
    expect(calls).toMatchObject([{ tokens: { output: 45 } }]);
  });
});

it("has no model without a key, whatever other credentials there are", () => {
  const env = { ...server.env, ANTHROPIC_API_KEY: " ", ANTHROPIC_AUTH_TOKEN: "another-credential" };
  expect(connectModel({ env })).toBeNull();
  expect(() => requireModel({ env })).toThrow(/set ANTHROPIC_API_KEY/);
});

it("tests each model in use once", async () => {
  server.always(({ body }) => (body.model === "no-such-model" ? { status: 404 } : { json: { ok: true } }));
  expect(await testConnection(requireModel({ env: server.env, names: { audit: "no-such-model" } }))).toEqual([
    { model: "claude-haiku-4-5", jobs: ["writing", "checking"], problem: null },
    { model: "no-such-model", jobs: ["audit"], problem: expect.stringContaining("does not know this model") },
  ]);
});
