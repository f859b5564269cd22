import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson } from "./parse-json";
import { SyntaxFault } from "./parsed-document";
import { readTruth } from "./read-truth";

const read = (text, name) => readTruth(Buffer.from(text), name);

describe("readTruth", () => {
  test("reads JSON and YAML alike, however they were saved", () => {
    const json = '{"dynamic": {"arr": {"value": "£3.2M", "as_of": "2026-11-30", "internal": true}}}';
    const yaml = "# Ours\r\ndynamic:\r\n  arr:\r\n    value: £3.2M\r\n    as_of: 2026-11-30\r\n    internal: yes\r\n";
    expect(read(yaml, "truth.yml")).toEqual(read(json, "truth.json"));
    expect(read(yaml, "truth")).toEqual(read(json, "truth"));
    expect(readTruth(Buffer.from(`\ufeff${json}`, "utf16le"), "truth.json")).toEqual(read(json, "truth.json"));
  });

  test("keeps a YAML key called __proto__", () => {
    expect(Object.keys(read("static:\n  __proto__: 4", "t.yaml").static)).toEqual(["__proto__"]);
  });

  test.each([
    [" \n", "t.json: the ground-truth file is empty"],
    ['{\n  "static": {"a": 1,}\n}', "t.json:2:20: not valid JSON: remove this trailing comma"],
    ['{"static": {"a": 1\n"b": 2}}', "t.json:2:1: not valid JSON: expected a comma"],
    [
      '{"static": {"a": $5M}}',
      "t.json:1:18: not valid JSON: expected a value, but found `$5M`. Text goes in double quotes.",
    ],
    ["{“static”: {}}", "straight double quotes"],
    ["```json\n{}\n```", "Remove the lines of backticks"],
    ["{\n// ours\n}", "JSON has no comments"],
    ['{"static": {"a": "b}}', "t.json:1:18: not valid JSON: this text has no closing quote"],
    ['{"static": {', "the file ends where"],
    ['{"static": {"a": 1,\r\n "\\u0061": 2}}', 't.json:2:2: duplicate key "a"'],
    ["[".repeat(100_000), "nested too deeply"],
    [
      '{"static": {"a": {"history": [\n{"period": "2025", "value": 1},\n{"as_of": "soon", "value": 2}]}}}',
      "t.json:3:2: static.a.history[1].as_of",
    ],
  ])("names the fault in JSON %#", (text, message) => {
    expect(() => read(text, "t.json")).toThrow(message);
  });

  test.each([
    ["static:\n  a: 1\n  a: 2", 't.yaml:3:3: duplicate key "a"'],
    ["static:\n  a: 1\n b: 2", /^t\.yaml:3:\d+: not valid YAML/],
    ["static:\n  a:\n    value: 1\n    interal: true", "t.yaml:4:5: static.a.interal: unknown field"],
    ["static: {}\n---\ndynamic: {}", "more than one document"],
    ["anti_facts:\n  arr: [$1,500,000]", "t.yaml:2:9: a comma splits this figure"],
    ["static:\n  a: *missing", "not valid YAML"],
    ["Just some prose.", "t.yaml:1:1: expected a ground truth"],
  ])("names the fault in YAML %j", (text, message) => {
    expect(() => read(text, "t.yaml")).toThrow(message);
  });
});

test("the JSON scan finds a fault wherever JSON.parse would", () => {
  const damaged = fc
    .tuple(fc.json({ maxDepth: 3 }), fc.nat(), fc.constantFrom("", ",", '"', "\\", "}", "0", ".", "e", "-", "\n"))
    .map(([json, at, stray]) => json.slice(0, at % json.length) + stray + json.slice((at % json.length) + 1));
  fc.assert(
    fc.property(damaged, (text) => {
      let value;
      try {
        value = JSON.parse(text);
      } catch {
        return void expect(() => parseJson(text)).toThrow(SyntaxFault);
      }
      expect(parseJson(text).value).toEqual(value);
    }),
    { seed: 3, numRuns: 2000 },
  );
});
