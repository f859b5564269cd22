import { expect, test } from "vitest";
import { phrasings } from "../testing/reading";
import { blocksOf } from "./blocks";

const outline = (text) => blocksOf(text).map(({ kind, start, end }) => [kind, text.slice(start, end)]);

test.each(
  phrasings(
    ["heading", "# Growth | ### 2. Growth"],
    ["item", "- Growth | * Growth | 1. Growth | 2) Growth | - [x] Growth | 3/7 Growth"],
    ["blockquote", "> Growth | > > Growth"],
    ["footnote", "[^1]: Growth | [2] Growth | ¹ Growth"],
  ),
)("%s is a %s, less its mark", (text, kind) => {
  expect(outline(text)).toEqual([[kind, "Growth"]]);
});

test.each(["**Growth**", "Subject: Growth"])("%s serves as a heading", (text) => {
  expect(outline(text)).toEqual([["heading", text]]);
});

test.each(["\n", "\r\n"])("a sentence wrapped with %j stays whole, and labelled lines stay apart", (newline) => {
  expect(blocksOf(`We now serve 37${newline}grocers.`)).toHaveLength(1);
  expect(blocksOf(`Clients: 37${newline}Staff: 24`)).toHaveLength(2);
});

test("fenced code is set apart, unless its fence is never closed", () => {
  expect(outline("```\nlimit = 5\n```\nDone.")).toEqual([
    ["code", "```"],
    ["code", "limit = 5"],
    ["code", "```"],
    ["prose", "Done."],
  ]);
  expect(outline("```\nARR is $9M.")).toContainEqual(["prose", expect.stringContaining("ARR is $9M.")]);
});

test.each([
  ["| Metric | 2026 |\n|---|---|\n| Clients | 37 |", [true, false]],
  ["Metric\tQ3\nClients\t37", [true, false]],
  ["| Clients | 37 |\n|---|---|\n| Staff | 24 |", [false, false]],
])("only a row of names is the header of %j", (text, headers) => {
  expect(blocksOf(text).map(({ header }) => header)).toEqual(headers);
});
