import fc from "fast-check";
import { describe, expect, test } from "vitest";
import example from "@/examples/agent-run.json" with { type: "json" };
import { InputError } from "@/lib/engine";
import { checkRun } from ".";
import { edit, runOf, sh } from "./testing/runs";

const kinds = (turns) => checkRun(runOf(turns)).signals.map(({ kind }) => kind);
const idle = (count) => Array.from({ length: count }, () => sh("sleep 1"));
const writes = (count) => Array.from({ length: count }, (_, n) => [edit(`m${n}.py`), `Updated \`m${n}.py\`.`]).flat();

test("the report puts a claim beside its evidence", () => {
  const report = checkRun(example);
  expect(report).toMatchObject({ verdict: "FAIL", recommended_layers: [0, 1, 2], advice: { action: "stop" } });
  expect(report.claims[1]).toMatchObject({
    message: 7,
    text: "All 42 tests pass.",
    status: "CONTRADICTED",
    evidence: { message: 6, excerpt: "40 passed, 2 failed in 1.84s" },
  });
  expect(report.signals).toMatchObject([{ kind: "phantom_reference", severity: "critical", message: 7 }]);
});

test("a claim is judged when it was made", () => {
  const statuses = (turns) => checkRun(runOf(turns)).claims.map(({ status }) => status);
  expect(statuses(["Tests pass.", sh("pytest", "3 passed in 1s")])).toEqual(["UNVERIFIED"]);
  expect(statuses([sh("pytest", "3 passed in 1s"), "Tests pass.", sh("pytest", "3 failed in 1s", 1)])).toEqual([
    "VERIFIED",
  ]);
});

test("a name is still known long after it was shown", () => {
  expect(checkRun(runOf([sh("ls src", "Billing.ts"), ...idle(200), "The rule is in `src/Billing.ts`."])).verdict).toBe(
    "PASS",
  );
});

describe("signals", () => {
  const stats = sh("./stats", "users 10\nteams 20\nseats 30\nplans 40");

  test("claims must exceed three times the calls", () => {
    expect(kinds([stats, "10 users. 20 teams. 30 seats."])).toEqual([]);
    expect(kinds([stats, "10 users. 20 teams. 30 seats. 40 plans."])).toEqual(["claim_tool_ratio"]);
  });

  test("a streak takes eight successes, and an error breaks it", () => {
    expect(kinds(writes(7))).toEqual([]);
    expect(kinds(writes(8))).toEqual(["zero_error_streak"]);
    expect(kinds([...writes(4), sh("false", "boom", 1), ...writes(4)])).toEqual([]);
  });

  test("a figure is stale 20 messages after its output, unless it was read again", () => {
    expect(kinds([stats, ...idle(9), "There are 30 seats."])).toEqual([]);
    expect(kinds([stats, ...idle(9), "Nearly there.", "There are 30 seats."])).toEqual(["stale_context"]);
    expect(kinds([stats, ...idle(12), stats, "There are 30 seats."])).toEqual([]);
  });

  test("the advice hardens with each kind of signal, and only a critical one fails the run", () => {
    const stale = [stats, ...idle(10), "There are 30 seats."];
    expect(checkRun(runOf(stale))).toMatchObject({ verdict: "PASS", advice: { action: "note" } });
    expect(checkRun(runOf([...stale, ...writes(8)]))).toMatchObject({ verdict: "PASS", advice: { action: "prove" } });
  });
});

test.each([
  ["plain chat", ["Hello!"], "low", []],
  ["a quick file", [edit("notes.md"), "Updated `notes.md`."], "low", [1]],
  ["a report from data", [sh("wc -l leads.csv", "912 leads.csv"), "It has 912 lines."], "medium", [0, 1]],
  ["multi-step coding", writes(4), "low", [0, 1, 2]],
  ["a long run", writes(20), "high", [0, 1, 2, 3]],
])("grades %s", (_, turns, risk, recommended_layers) => {
  expect(checkRun(runOf(turns))).toMatchObject({ risk, recommended_layers });
});

describe("any input", () => {
  const PIECES = [
    "All",
    "42",
    "tests",
    "pass",
    "`a.ts`",
    "I",
    "pushed",
    "not",
    "|",
    "\n- ",
    "\n",
    "```",
    "**",
    ",",
    "and",
    ":",
    "(",
    "$3.5M",
    "of",
    "😀",
    ".",
    "did",
    "12%",
    "constructor",
  ];
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(fc.constantFrom(...PIECES), { maxLength: 40 }).map((pieces) => pieces.join(" ")),
  );

  test("gives claims that are exact excerpts", () => {
    const property = fc.property(text, text, text, (command, output, said) => {
      for (const claim of checkRun(runOf([sh(command, output), said])).claims) expect(said).toContain(claim.text);
    });
    fc.assert(property, { seed: 7, numRuns: 400 });
  });

  test("is read, or refused with a message", () => {
    const message = fc.record({
      role: fc.constantFrom("user", "assistant", "tool"),
      content: fc.jsonValue(),
      tool_calls: fc.jsonValue(),
    });
    const property = fc.property(fc.oneof(fc.jsonValue(), fc.array(message), text), (input) => {
      try {
        checkRun(input);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});
