import fc from "fast-check";
import { expect, it } from "vitest";
import { diffByWord } from "@/components/report/diff-by-word";
import { cutAtMarks, type Piece } from "./diff-pieces";

const text = fc.string({ unit: fc.constantFrom(..."ab ."), maxLength: 30 });
const spans = fc.array(fc.tuple(fc.nat(20), fc.nat(8)).map(([start, length]) => ({ start, end: start + length })));
const spell = (pieces: Piece<unknown>[]) => pieces.map((piece) => piece.text).join("");

it("loses no text, and marks exactly a span's words, even where spans overlap", () => {
  fc.assert(
    fc.property(text, text, spans, (before, after, marks) => {
      const pieces = cutAtMarks(diffByWord(before, after), marks);
      expect(spell(pieces.filter(({ kind }) => kind !== "added"))).toBe(before);
      expect(spell(pieces.filter(({ kind }) => kind !== "removed"))).toBe(after);
      for (const mark of new Set(pieces.flatMap((piece) => piece.mark ?? []))) {
        expect(spell(pieces.filter((piece) => piece.mark === mark))).toBe(after.slice(mark.start, mark.end));
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});

it("shows the outer of two nested marks, and the next one after it", () => {
  const [quote, figure, name] = [
    { start: 0, end: 9 },
    { start: 4, end: 6 },
    { start: 10, end: 13 },
  ];
  const pieces = cutAtMarks([{ kind: "same", text: "“Up 40%!” Ann" }], [figure, name, quote]);
  expect(pieces.map(({ mark }) => mark)).toEqual([quote, undefined, name]);
});
