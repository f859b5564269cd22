import { expect, test } from "vitest";
import { exactWord, figureWords, roundedWord } from "./figure-words";

test.each([
  ["3,200 in thousands", exactWord(3_200_000)],
  ["a rate of 0.416", exactWord(41.6)],
  ["twelve vans", exactWord(12)],
  ["$3,214,000", roundedWord(3_200_000)],
  ["99.7%", roundedWord(100)],
])("“%s” is indexed under %s", (text, word) => {
  expect(figureWords(text).split(" ")).toContain(word);
});
