import { describe, expect, test } from "vitest";
import { moreCautious } from "..";
import { corpus } from "../testing/corpus";
import { checkDraft } from "../check-draft";
import { isHeld } from "../report/build-report";
import { check } from "./testing/company";
import { HARMLESS, HIGH_STAKES, LABELLED } from "./testing/corpus";

describe.each(Object.entries(HIGH_STAKES))("a %s specific stops the draft", (domain, sentences) => {
  test.each(sentences)("%s", (sentence) => {
    const { extractions, blocks_publish } = check(sentence);
    expect(extractions).toContainEqual(expect.objectContaining({ label: "VERIFY_REQUIRED", high_stakes: domain }));
    expect(blocks_publish).toBe(true);
  });
});

describe.each(Object.entries(LABELLED))("%s", (label, sentences) => {
  test.each(sentences)("%s", (sentence) => {
    const { extractions } = check(sentence);
    expect(extractions.map((claim) => claim.label).reduce(moreCautious)).toBe(label);
    for (const claim of extractions) {
      expect(claim).toMatchObject({ value: sentence.slice(claim.start, claim.end), high_stakes: null });
      expect(claim.label_reason).toMatch(/^[A-Z].+\.$/);
      expect(claim.verify_with === null).toBe(claim.label === "FACT");
    }
  });
});

test.each(HARMLESS)("no label: %s", (sentence) => {
  expect(check(sentence).extractions).toEqual([]);
});

test("no faithful draft is held for a reviewer", () => {
  const faithful = corpus.filter(({ wrong, either }) => wrong.length + either.length === 0);
  expect(faithful.length).toBeGreaterThan(100);
  const held = faithful.flatMap(({ text, options }) => checkDraft(text, options).extractions.filter(isHeld));
  expect(held.map(({ context }) => context)).toEqual([]);
}, 60_000);
