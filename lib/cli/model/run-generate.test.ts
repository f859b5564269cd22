import { describe, expect, it } from "vitest";
import { commandLineWithModel } from "./testing/run-with-model";

const { server, file, run } = await commandLineWithModel();
const GOOD = "Our ARR is $5M.";
const BAD = "Our ARR is $12M.";

describe("generate", () => {
  it("prints the draft alone on standard output, from a brief in a file", async () => {
    server.reply(BAD, GOOD);
    const result = await run([
      "generate",
      file("brief.md", "Tell investors how we grew."),
      "--model",
      "claude-sonnet-5",
    ]);
    expect(result).toMatchObject({
      status: 0,
      stdout: `${GOOD}\n`,
      stderr: expect.stringContaining("this is the second"),
    });
    expect(server.requests[0].text).toContain("Tell investors how we grew.");
    expect(server.requests[0].body.model).toBe("claude-sonnet-5");
  });

  it("gives the report and the text as JSON, and exits 1 when blocked", async () => {
    server.always(BAD);
    const { status, stdout } = await run(["generate", "Announce our growth.", "--format", "json"]);
    expect(JSON.parse(stdout)).toMatchObject({ text: BAD, verdict: "FAIL", regeneration_count: 1 });
    expect(status).toBe(1);
  });

  it("keeps half a reply off standard output, and exits 2", async () => {
    server.reply({ text: GOOD, fault: "break" });
    const result = await run(["generate", "Announce our growth."]);
    expect(result).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/unchecked:\s+Our ARR[^]*broke/),
    });
  });

  it("says how to turn a model on, and calls nothing, with no key", async () => {
    const result = await run(["generate", "Announce our growth."], { key: "" });
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("set ANTHROPIC_API_KEY") });
    expect(server.requests).toEqual([]);
  });
});

describe("check", () => {
  it("calls no model unless asked", async () => {
    expect((await run(["check"], { input: GOOD })).status).toBe(0);
    expect(server.requests).toEqual([]);
  });

  it("with --deep prints the model's suggestion and the passes", async () => {
    server.reply({
      json: { links: [{ claim: 1, quote: "112 stables", fact: "client_count", wording: "stables" }], statements: [] },
    });
    const { status, stdout } = await run(["check", "--deep"], { input: "We now look after 112 stables." });
    expect(stdout).toContain('add "stables" to its aliases');
    expect(stdout).toContain("checked by the rules, then by claude-haiku-4-5");
    expect(status).toBe(1);
  });

  it("with --deep does not pass a draft that the model failed to read", async () => {
    server.always({ status: 429 });
    expect(await run(["check", "--deep"], { input: GOOD })).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("UNFINISHED"),
      stderr: expect.stringContaining("rate limit"),
    });
  });
});
