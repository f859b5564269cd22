import fc from "fast-check";
import { expect, it } from "vitest";
import { indexTruth, parseTruth } from "@/lib/engine";
import { INTERNAL_VALUES, sampleCheck } from "../testing/sample-truth";
import { maskerFor } from "./mask";

const masker = maskerFor(sampleCheck());

it.each([
  "We signed Quillon Foods.",
  "See https://example.com/stories/quillon-foods for more.",
  "Write to ops@quillonfoods.example.",
  "`QUILLON_FOODS` is the tenant.",
  "Thanks to Quillon\nFoods’ team.",
  "Our cash balance is $2.7M.",
  "In January our cash balance was $4.35M.",
  "We spent 2.7 million dollars on trucks.",
  "Imagine that someone had 2.7 million dollars.",
  "Imagine a budget of US$2.7M.",
])("hides the value in %j", (text) => {
  const masked = masker.mask(text).text;
  expect(masked).toContain("[WITHHELD]");
  expect(masked).not.toMatch(INTERNAL_VALUES);
});

it("leaves public values and look-alikes alone", () => {
  const text = "ARR is $5M. The market grew by $12.7M, says Tranquillon Foodstuffs.";
  expect(masker.mask(text).text).toBe(text);
});

it("hides nothing from a confidential audience", () => {
  const text = "Quillon Foods knows our cash balance is $2.7M.";
  expect(maskerFor(sampleCheck({ audience: "confidential" })).mask(text).text).toBe(text);
});

it("keeps a figure that a public fact also holds, and a list number", () => {
  const dynamic = { client_count: 112, open_deals_internal_only: 112, lost_deals_internal_only: 3 };
  const text = "3 lessons from serving our 112 customers";
  expect(maskerFor(sampleCheck({ truth: indexTruth(parseTruth({ dynamic })) })).mask(text).text).toBe(text);
});

it("maps every unmasked word back to its place", () => {
  const words = fc.array(fc.constantFrom("Quillon Foods", "$2.7M", "ships", "🚚", "daily"), { minLength: 1 });
  fc.assert(
    fc.property(words, (parts) => {
      const text = `${parts.join(" ")} today`;
      const masked = masker.mask(text);
      for (const { 0: word, index } of masked.text.matchAll(/ships|daily|today/g)) {
        const { start, end } = masked.unmaskSpan({ start: index, end: index + word.length });
        expect(text.slice(start, end)).toBe(word);
      }
    }),
    { seed: 5 },
  );
});
