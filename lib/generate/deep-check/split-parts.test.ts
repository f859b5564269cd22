import fc from "fast-check";
import { expect, it } from "vitest";
import { splitParts } from "./split-parts";

it("covers any text exactly, within the size, and never splits a character", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", " ", "\n", ". ", "🚚"), maxLength: 200, size: "max" });
  fc.assert(
    fc.property(texts, fc.integer({ min: 4, max: 40 }), (text, size) => {
      const parts = splitParts(text, size).map(({ start, end }) => text.slice(start, end));
      expect(parts.join("")).toBe(text);
      expect(parts.filter((part) => part.length > size || /\p{Surrogate}/u.test(part))).toEqual([]);
    }),
    { seed: 5 },
  );
});
