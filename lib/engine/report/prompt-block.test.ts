import { expect, test } from "vitest";
import { indexTruth, parseTruth, promptBlock } from "..";
import { SAMPLE, TODAY } from "../testing/sample";

const blockFor = (audience, truth = SAMPLE) => promptBlock(indexTruth(parseTruth(truth)), { audience, asOf: TODAY });

test.each([
  "[DATA NEEDED]",
  "- Annual recurring revenue: $3.2M (as of 2026-11-30)",
  "Dock Summit: February 9, 2027 (56 days from today)",
  "a top-five grocer",
  "## Banned terms\n- warehouse bosses",
  "8,200 (as of 2026-06-30; out of date",
  '- Ilse Marrowby: "We do not sell',
])("holds %s", (line) => expect(blockFor("external")).toContain(line));

test("goals stand apart from results", () => {
  expect(blockFor("external")).toMatch(/## Goals \(not yet reached\)\n- Annual recurring revenue base goal: \$6M/);
});

test("internal values are left out for an external draft only", () => {
  const truth = {
    ...SAMPLE,
    anti_facts: { cash_must_not_say: ["$2.2M"] },
    quotes: [{ speaker: "Dana of Quenby Foods", text: "It works." }],
  };
  expect(blockFor("external", truth)).not.toMatch(/2\.[12]M|Quenby/);
  expect(blockFor("confidential", truth)).toMatch(/2\.1M[^]*Quenby/);
});
