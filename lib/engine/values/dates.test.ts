import { expect, test } from "vitest";
import { phrasings, timesIn } from "../testing/reading";
import { isoOf } from "./calendar";

const periodsIn = (text, settings?) =>
  timesIn(text, settings).map(({ periods: [{ first, last }] }) =>
    first === last ? isoOf(first) : `${isoOf(first)} ${isoOf(last)}`,
  );

test.each(
  phrasings(
    ["2027-02-19", "February 19, 2027 | Feb. 19th 2027 | 19 February 2027 | the nineteenth of February, 2027"],
    ["2027-02-19", "2027-02-19 | 2027.2.19 | 2/19/27 | 19/02/2027 | 19-Feb-27 | 19Feb27 | 2027-Feb-19 | 2027 Feb 19"],
    ["2027-02-19", "February 19,2027 | 19 February in 2027 | February 19"],
    ["2026-11-02", "the 2nd of this month"],
    ["2025-11-20", "a year ago | 12 months ago"],
    ["2025-08-01 2025-08-31", "August 2025 | Aug '25 | 08/2025 | 2025-08 | 2025 Aug | August last year"],
    ["2026-07-01 2026-09-30", "Q3 | Q3 2026 | 3Q26 | 26Q3 | 2026-Q3 | Quarter 3 2026 | last quarter"],
    ["2026-07-01 2026-09-30", "the third quarter | this year's third quarter | the September quarter"],
    ["2026-01-01 2026-06-30", "H1 | 1H26 | H1 2026 | the first half of 2026"],
    ["2025-01-01 2025-12-31", "2025 | FY25 | last year"],
  ),
)("%s is %s", (text, period) => expect(periodsIn(`It was ${text}.`)).toEqual([period]));

test.each([
  ["en-US", "2027-03-04"],
  ["en-GB", "2027-04-03"],
  ["en-AU", "2027-04-03"],
])("03/04/2027 in %s is %s", (locale, day) => expect(periodsIn("03/04/2027", { locale })).toEqual([day]));

test.each(
  phrasings(
    ["2025-07-01 2026-06-30", "FY26 | FY 2025/26 | fiscal 2026 | last financial year | the year ended 30 June 2026"],
    ["2026-07-01 2026-09-30", "Q1 FY27 | Q1 | last quarter"],
    ["2026-01-01 2026-06-30", "H2 FY26"],
  ),
)("in a year that starts in July, %s is %s", (text, period) => {
  expect(periodsIn(`It was ${text}.`, { fiscal_year_start_month: 7 })).toEqual([period]);
});

test("the start of a range takes its year from the end", () => {
  expect(periodsIn("It ran from 28 December to 3 January 2022.")).toEqual(["2021-12-28", "2022-01-03"]);
  expect(periodsIn("It ran 10/1-11/2/2021.")).toEqual(["2021-10-01", "2021-11-02"]);
});

test.each([
  "We sent it on March 16 to 18 clients.",
  "It rose on March 16 to 18.",
  "Sales from March 16 to 18 of them.",
])("%s has one day", (text) => expect(timesIn(text).map(({ extraDays }) => extraDays)).toEqual([undefined]));

test.each([
  "16–18 March 2027",
  "March 16-18, 2027",
  "March 16th to 18th",
  "from 16 to 18 March",
  "It runs March 16 to 18 in Leeds",
  "from March 16 through 18",
])("%s lasts two more days", (text) => {
  expect(timesIn(text)).toMatchObject([{ extraDays: 2 }]);
  expect(periodsIn(text)).toEqual(["2027-03-16"]);
});

test("a count after a month is not its day", () => {
  expect(periodsIn("In May 30 clients joined.")).toEqual(["2026-05-01 2026-05-31"]);
});

test.each([
  "We serve 2000 clinics.",
  "It costs 2025 dollars.",
  "You may march on.",
  "April Okafor leads sales.",
  "We are rated 4/5.",
  "Update to 1.4.26.",
  "It stands at one point two million.",
])("%s holds no date", (text) => expect(timesIn(text)).toEqual([]));

test("an ordinal that ranks a month is not its day", () => {
  expect(periodsIn("In June the first month of growth came.")).toEqual(["2026-06-01 2026-06-30"]);
  expect(periodsIn("It made June the first month to beat the plan.")).toEqual(["2026-06-01 2026-06-30"]);
});
