import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../facts/truth-file";
import { figuresIn, timesIn } from "../testing/reading";
import { readDocument } from "../text/document";
import { compare } from "./compare";
import { formatDay } from "./format";
import { readToday } from "./reading-rules";
import { restate } from "./restate";

function restated(text, right) {
  const { tokens } = readDocument(text).sentences.at(-1)!;
  return restate(figuresIn(text).at(-1)!, figuresIn(right)[0], tokens, text);
}

test.each([
  ["$5M", "$3,200,000", "$3.2M"],
  ["5 million dollars", "$3.2M", "3.2 million dollars"],
  ["$5,000,000", "$3.2M", "$3,200,000"],
  ["$1.1M", "$740,000", "$740K"],
  ["£900m", "£1.2B", "£1.2bn"],
  ["$5M", "€3.2M", "€3.2M"],
  ["$49", "$59.5", "$59.50"],
  ["€2,5 million", "€3.2M", "€3,2 million"],
  ["50 cents", "$0.75", "$0.75"],
  ["Five", "3", "Three"],
  ["fifty", "45", "forty-five"],
  ["1200", "1,450", "1450"],
  ["40 percent", "41.6%", "41.6 percent"],
  ["3 in 5", "41.6%", "41.6%"],
  ["$50–200K", "$60K to $240K", "$60–240K"],
  ["4.9/5", "4.7 stars", "4.7/5"],
  ["90 minutes", "2 hours", "120 minutes"],
  ["two years and a half", "3 years", "3 years"],
  ["1 hour 30 minutes", "100 minutes", "100 minutes"],
  ["5th", "12", "12th"],
  ["(4.5)%", "-3%", "(3.0)%"],
  ["$(2,500)", "$1,800", "$1,800"],
  ["$(1.2) million", "-$1.5M", "-$1.5M"],
])("%s, where the fact is %s, becomes %s, which agrees with it", (wrong, right, expected) => {
  expect(restated(wrong, right)).toBe(expected);
  expect(compare(figuresIn(expected)[0], figuresIn(right)[0], true, DEFAULT_SETTINGS)).toBe("equal");
});

test.each([
  ["Revenue", "900", "740"],
  ["Costs", "(900)", "(740)"],
])("the cell %s %s keeps its table's scale", (row, cell, expected) => {
  expect(restated(`| $000s | Q3 |\n|-|-|\n| ${row} | ${cell} |`, "$740K")).toBe(expected);
});

test.each([
  ["March 3, 2027", "February 9, 2027"],
  ["3rd of March", "9th of February"],
  ["03/14/27", "02/09/27"],
  ["2027-03-14", "2027-02-09"],
  ["14Mar27", "09Feb27"],
  ["Mar 2027", "Feb 2027"],
])("the date %s becomes %s", (wrong, expected) => {
  expect(formatDay(readToday("2027-02-09"), timesIn(wrong)[0].pattern!)).toBe(expected);
});
