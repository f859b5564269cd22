import { expect, test } from "vitest";
import { figuresIn } from "../testing/reading";

test.each([
  ["Revenue (€m)", "4.2", { kind: "money", currency: "EUR", value: 4_200_000 }],
  ["Revenue, $000s", "740", { kind: "money", currency: "USD", value: 740_000 }],
  ["Revenue ($m)", "$740K", { value: 740_000 }],
  ["Users (in thousands)", "12", { kind: "count", value: 12_000 }],
  ["Margin %", "41.6", { kind: "percent", value: 41.6 }],
  ["Setup (days)", "3", { kind: "quantity", unit: { name: "day" } }],
  ["Net income ($000s)", "(1,200)", { value: -1_200_000, outgoing: false }],
  ["Expenses ($000s)", "(1,200)", { value: -1_200_000, outgoing: true }],
])("in the row %s, %s is %j", (row, cell, figure) => {
  expect(figuresIn(`| Metric | Q3 |\n|-|-|\n| ${row} | ${cell} |`).at(-1)).toMatchObject(figure);
});
