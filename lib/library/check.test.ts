import { expect, test, vi } from "vitest";
import * as library from ".";
import { perObject } from "./per-object";

const { check } = library;

test("it exports `check` alone", () => {
  expect(Object.keys(library)).toEqual(["check"]);
});

test("it takes the ground-truth file as plain data, with an audience and a day", () => {
  const truth = { dynamic: { current_arr: { value: "$3.2M", as_of: "2026-11-30", max_age_days: 45 } } };
  expect(check("ARR is $3.2M.", { truth, asOf: "2026-12-15" }).pass).toBe(true);
  expect(check("ARR is $3.2M.", { truth, asOf: "2027-06-01", audience: "internal" })).toMatchObject({
    blocks_publish: false,
    extractions: [{ reason: "stale" }],
  });
});

test("a fact or a source that is changed in place is seen by the next check", () => {
  const truth = { dynamic: { current_arr: { value: "$3.2M" } } };
  const sources = [{ name: "notes.md", text: "The helpdesk closed 1,840 tickets." }];
  const verdicts = () =>
    check("ARR is $3.2M. Our helpdesk closed 1,840 tickets.", { truth, sources }).extractions.map((e) => e.verdict);
  expect(verdicts()).toEqual(["PASS", "PASS"]);
  truth.dynamic.current_arr.value = "$4M";
  expect(verdicts()).toEqual(["FAIL", "PASS"]);
  sources.pop();
  expect(verdicts()).toEqual(["FAIL", "FAIL"]);
});

test("an object is indexed again only when it has changed", () => {
  const build = vi.fn();
  const built = perObject(build);
  const data = { facts: { a: [1] } };
  for (const change of [() => {}, () => data.facts.a.push(2), () => (data.facts = { b: 1 })]) {
    change();
    built(data);
    built(data);
  }
  expect(build).toHaveBeenCalledTimes(3);
});

test.each([
  [42, { truth: {} }, "must be a string"],
  ["Hello", undefined, '"truth"'],
  ["Hello", { truth: "truth.json" }, '"truth"'],
  ["Hello", { truth: { dynamic: 3 } }, "dynamic"],
  ["Hello", { truth: {}, sources: "notes.md" }, '"sources"'],
  ["Hello", { truth: {}, audience: "press" }, '"audience"'],
  ["Hello", { truth: {}, asOf: "soon" }, '"asOf"'],
])("%j with %j is refused", (text, options, cause) => {
  expect(() => check(text, options)).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringContaining(cause) }),
  );
});
