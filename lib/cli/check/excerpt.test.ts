import { expect, test } from "vitest";
import { excerptOf } from "./excerpt";

function underlined(text: string, span: string) {
  const { source, marks } = excerptOf(text, text.indexOf(span), text.indexOf(span) + span.length);
  return { source, under: source.slice(marks.indexOf("^"), marks.length) };
}

test("cuts a long line round the span", () => {
  const { source, under } = underlined(`${"word ".repeat(500)}$5M${" word".repeat(500)}`, "$5M");
  expect(source).toMatch(/^….{60,110}…$/);
  expect(under).toBe("$5M");
});

test("underlines only the first line of a span that wraps", () => {
  expect(underlined("Before.\r\nIt is five\r\nmillion.", "five\r\nmillion")).toEqual({
    source: "It is five",
    under: "five",
  });
});

test("keeps a draft's escape codes from the terminal", () => {
  expect(underlined("\x1b[2J\t$5M", "$5M")).toEqual({ source: " [2J $5M", under: "$5M" });
});
