import fc from "fast-check";
import { expect, it } from "vitest";
import { type Change, diffByWord, followSpan } from "./diff-by-word";

const SEEDED = { seed: 4, numRuns: 300 };
const prose = fc
  .array(fc.constantFrom("ARR", " ", " ", "is", "$3.2M", "$3.4M", ".", "\r\n", "é", "🙂", "42%"), { maxLength: 25 })
  .map((words) => words.join(""));
const spell = (changes: Change[], without: Change["kind"]) =>
  changes.map(({ kind, text }) => (kind === without ? "" : text)).join("");

it("takes a figure as one word, and leaves its punctuation alone", () => {
  expect(diffByWord("ARR is $3.2M.", "ARR is $3.4M.")).toEqual([
    { kind: "same", text: "ARR is " },
    { kind: "removed", text: "$3.2M" },
    { kind: "added", text: "$3.4M" },
    { kind: "same", text: "." },
  ]);
});

it("shows a reworded phrase as one change", () => {
  expect(diffByWord("We won Marlow Foods today", "We won a grocer today").slice(1, -1)).toEqual([
    { kind: "removed", text: "Marlow Foods" },
    { kind: "added", text: "a grocer" },
  ]);
});

it("always spells both texts", () => {
  fc.assert(
    fc.property(prose, prose, (before, after) => {
      const changes = diffByWord(before, after);
      expect([spell(changes, "added"), spell(changes, "removed")]).toEqual([before, after]);
    }),
    SEEDED,
  );
});

it("shows a complete rewrite of a long text as one replacement", () => {
  const [before, after] = ["old ".repeat(5000), "new\n".repeat(5000)];
  expect(diffByWord(before, after)).toEqual([
    { kind: "removed", text: before },
    { kind: "added", text: after },
  ]);
});

it("follows a span only to the same words", () => {
  fc.assert(
    fc.property(prose, prose, fc.nat(40), fc.nat(8), (before, after, start, length) => {
      const span = followSpan(diffByWord(before, after), { start, end: start + length });
      if (span) expect(after.slice(span.start, span.end)).toBe(before.slice(start, start + length));
    }),
    SEEDED,
  );
});
