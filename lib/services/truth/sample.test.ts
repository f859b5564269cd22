import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { applyFixes, checkDraft, indexTruth } from "@/lib/engine";
import { readSampleDraft, SAMPLE_TRUTH } from "./sample";

test.each(["2026-10-15", "2027-12-25", "2031-06-01"])(
  "the sample teaches the same three things on %s",
  async (asOf) => {
    const check = (text) => checkDraft(text, { truth: indexTruth(SAMPLE_TRUTH), asOf });
    const failuresOf = (text) =>
      check(text)
        .extractions.filter(({ verdict }) => verdict === "FAIL")
        .map(({ value, reason }) => [value, reason]);
    const draft = await readSampleDraft();
    expect(failuresOf(draft)).toEqual([
      ["124%", "contradicts"],
      ["$8M", "anti_fact"],
      ["Caldmoor Pet Hospitals", "internal_only"],
    ]);
    expect(applyFixes(draft, check(draft).extractions)).toContain("114%");

    const faithful = await readFile("examples/faithful-draft.md", "utf8");
    expect(failuresOf(faithful)).toEqual([]);
    expect(check(faithful).blocks_publish).toBe(false);
  },
);
