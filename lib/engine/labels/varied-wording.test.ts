import { describe, expect, test } from "vitest";
import { checkDraft, indexTruth, moreCautious, parseTruth } from "..";
import { VARIED_HIGH_STAKES } from "./testing/varied-high-stakes";
import { LOOK_ALIKES, VARIED_STATEMENTS } from "./testing/varied-low-stakes";

const truth = indexTruth(parseTruth({ static: {}, dynamic: {} }));
const claimsIn = (sentence) => checkDraft(sentence, { truth, asOf: "2026-12-15" }).extractions;
const labelsOf = (sentence) => claimsIn(sentence).map(({ label }) => label);

describe.each(Object.entries(VARIED_HIGH_STAKES))("a %s specific is recognised", (domain, sentences) => {
  test.each(sentences)("%s", (sentence) => {
    expect(claimsIn(sentence)).toContainEqual(
      expect.objectContaining({ label: "VERIFY_REQUIRED", high_stakes: domain }),
    );
  });
});

describe.each(Object.entries(VARIED_STATEMENTS))("%s", (label, sentences) => {
  test.each(sentences)("%s", (sentence) => {
    expect(labelsOf(sentence).reduce(moreCautious)).toBe(label);
  });
});

test.each(LOOK_ALIKES)("not held: %s", (sentence) => {
  expect(labelsOf(sentence)).not.toContain("VERIFY_REQUIRED");
});
