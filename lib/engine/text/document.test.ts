import { expect, test } from "vitest";
import { readDocument } from "./document";

const sentencesOf = (text) => readDocument(text).sentences.map(({ start, end }) => text.slice(start, end));

test.each([
  "Dr. Abara raised approx. $3.2M on Feb. 9.",
  "We rank No. 2 in the U.S. for picking speed.",
  "Okafor v. Brightline was cited by Abara et al. (2024).",
  "J. Okafor joined Marlow Inc. last week.",
  "“Is it fast?” she asked.",
])("%s is one sentence", (text) => {
  expect(sentencesOf(text)).toEqual([text]);
});

test.each([
  ["We raised $5M.", "3 investors joined."],
  ["We closed our Series A.", "Hiring starts now."],
  ["Doors open at 9 a.m.", "Bring a badge."],
  ["She said “it works.”", "We agree."],
  ["Churn fell.[1]", "Growth rose."],
])("%s ends before %s", (first, second) => {
  expect(sentencesOf(`${first} ${second}`)).toEqual([first, second]);
});

test("an endless sentence is cut, and loses no word", () => {
  const lengths = readDocument("word ".repeat(400)).sentences.map(({ tokens }) => tokens.length);
  expect(lengths).toEqual([160, 160, 80]);
});

test("an item knows its heading and the line that introduces its list", () => {
  const [heading, lead, , item] = readDocument("# Q3\n\nBy region:\n- North 12\n- South 9").sentences;
  expect(item.heading).toBe(heading);
  expect(item.lead).toBe(lead);
});

test("a cell knows its row and column", () => {
  const [corner, , q3, label, , cell] = readDocument("| Metric | Q2 | Q3 |\n|-|-|-|\n| ARR | $2M | $3M |").sentences;
  expect(cell.corner).toBe(corner);
  expect(cell.column).toBe(q3);
  expect(cell.row).toEqual([label]);
});

test("a footnote is found by its mark", () => {
  expect(readDocument("Most do.[^a]\n\n[^a]: Dock Survey").footnotes.get("a")?.tokens[0].text).toBe("Dock");
});
