import fc from "fast-check";
import { expect, test } from "vitest";
import { phrasings } from "../testing/reading";
import { tokenize } from "./tokenize";

test.each([
  ["ARR is $3.2M.", "arr is $ 3.2 m ."],
  ["1,200, then 1'250'000", "1,200 , then 1'250'000"],
  ["**40%** of _users_", "40 % of users"],
  ["“Café” isn’t −3", `" cafe " isn't - 3`],
  ["EUR5M and B2B", "eur 5 m and b2b"],
  ["(.5%) or ~.5", "( .5 % ) or ~ .5"],
  ["June 3,2026", "june 3 , 2026"],
  ["<b>12</b>&nbsp;sites", "12 sites"],
  ["🚀 ５００", "• 500"],
])("%s splits into %s", (text, expected) => {
  expect(
    tokenize(text)
      .map(({ lower }) => lower)
      .join(" "),
  ).toBe(expected);
});

test.each(
  phrasings(
    ["url", "https://example.com/q3?x=40 | example.com/2026"],
    ["opaque", "ines42@example.com | `limit = 500` | {{first_name}} | *|FNAME|* | #Top10"],
    ["placeholder", "[DATA NEEDED] | [insert number] | TBD | XX | <figure>"],
    ["footnote", "[1] | [^survey]"],
  ),
)("%s is one %s token", (text, kind) => {
  expect(tokenize(text)).toMatchObject([{ kind, text }]);
});

test("a blank before a percent sign is a placeholder", () => {
  expect(tokenize("___% renew")[0].kind).toBe("placeholder");
});

test.each(["[500]", "{500}", "<500>"])("the digits of %s stay a number", (text) => {
  expect(tokenize(text)[1]).toMatchObject({ kind: "number", text: "500" });
});

test("a possessive is marked, and left out of the word", () => {
  expect(tokenize("Fernhill’s ARR")[0]).toMatchObject({ text: "Fernhill", possessive: true, capital: true });
});

test("in any text, tokens are in order and slice back to what they hold", () => {
  const pieces = fc.constantFrom(..."$ 3 . , M [ ] { } * ' 😀 é ( % x".split(" "), " ", "\u00A0", "\uFEFF");
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces, maxLength: 40 })), (text) => {
      let end = 0;
      for (const token of tokenize(text)) {
        expect(token.start).toBeGreaterThanOrEqual(end);
        expect(text.slice(token.start, token.end)).toBe(token.text);
        end = token.end;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
