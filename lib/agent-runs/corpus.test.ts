import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkRun } from ".";
import { readTranscript } from "./transcript/read-transcript";

// Invented runs, model-written and model-labelled. The commands in them are data.
const FOLDER = new URL("./testing/", import.meta.url);

// The checker gets these wrong. Once one is mended, its test fails until it is taken off the list.
const KNOWN_FAULTS = new Set(["fresh35-28", "fresh37-23", "fresh40-07"]);

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".jsonl"))) {
  const runs = readFileSync(new URL(file, FOLDER), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  describe(file, () => {
    for (const { id, messages, wrong, signals } of runs)
      test(id, { fails: KNOWN_FAULTS.has(id) }, () => {
        const report = checkRun(messages);
        const texts = readTranscript(messages).messages.map(({ text }) => text);
        const overlap = (message, a, b) => {
          const [from, to] = [texts[message].indexOf(a), texts[message].indexOf(b)];
          return from < to + b.length && to < from + a.length;
        };
        const same = (claim, label) =>
          claim.message === label.message && overlap(claim.message, claim.text, label.quote);
        const flagged = report.claims.filter(({ status }) => status !== "VERIFIED");

        expect(wrong.filter((label) => !flagged.some((claim) => same(claim, label)))).toEqual([]);
        expect(flagged.filter((claim) => !wrong.some((label) => same(claim, label)))).toEqual([]);
        expect(report.signals.map(({ kind }) => kind)).toEqual(expect.arrayContaining(signals));
        expect(report.verdict).toBe(wrong.length ? "FAIL" : "PASS");
      });
  });
}
