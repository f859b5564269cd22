import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../facts/truth-file";
import { figuresIn } from "../testing/reading";
import { compare } from "./compare";

const agreement = (said, fact, { exact = false, ...tolerances } = {}) =>
  compare(figuresIn(said)[0], figuresIn(fact)[0], exact, { ...DEFAULT_SETTINGS, ...tolerances });

// Each row gives a fact, the last claim that passes, how it passes, and the first that fails.
test.each([
  ["$3.2M", "3.2 million dollars", "equal", "€3.2M"],
  ["2 hours", "120 minutes", "equal", "121 minutes"],
  ["$1,000", "$1,020", "tolerance", "$1,020.01"],
  ["$1,000", "$980", "tolerance", "$979.99"],
  ["37", "38", "tolerance", "39"],
  ["37", "36", "tolerance", "35"],
  ["187,300", "187k", "tolerance", "188k"],
  ["187,300", "187,000", "tolerance", "187,100"],
  ["187,300", "190,000", "tolerance", "200,000"],
  ["41.6%", "42%", "tolerance", "41%"],
  ["41.6%", "41.6%", "equal", "41.7%"],
  ["4.76 stars", "4.8 stars", "tolerance", "4.7 stars"],
  ["200", "about 220", "hedged", "about 221"],
  ["200", "~180", "hedged", "~179"],
  ["2.2x", "doubled", "hedged", "tripled"],
  ["90", "nearly 100", "hedged", "nearly 101"],
  ["90", "just under 91", "hedged", "just under 89"],
  ["30", "30+", "equal", "31+"],
  ["30", "more than 29", "hedged", "at least 31"],
  ["30", "up to 30", "equal", "up to 29"],
  ["30", "less than 31", "hedged", "under 29"],
  ["112", "over 10", "far", "over 113"],
  ["200", "hundreds of", "equal", "thousands of"],
  ["$60K to $240K", "$60–240K", "equal", "$60–250K"],
  ["22%", "20–25%", "hedged", "23–25%"],
  ["$1.2M", "The net loss was $(1.2) million", "equal", "Net income was $(1.2) million"],
])("against %s, %s is %s and %s fails", (fact, passing, how, failing) => {
  expect(agreement(passing, fact)).toBe(how);
  expect(agreement(failing, fact)).toBeNull();
});

test.each([
  ["hundreds of", "199"],
  ["doubled", "2.3x"],
  ["1,000", "1,021"],
])("%s is not true of %s", (said, fact) => expect(agreement(said, fact)).toBeNull());

test("an exact fact has no tolerance, but may still be hedged", () => {
  expect(agreement("$50", "$49.50", { exact: true })).toBeNull();
  expect(agreement("38", "37", { exact: true })).toBeNull();
  expect(agreement("about $50", "$49.50", { exact: true })).toBe("hedged");
});

test("each tolerance is a setting", () => {
  expect(agreement("$105", "$100", { money_tolerance: 0.05 })).toBe("tolerance");
  expect(agreement("38", "37", { count_tolerance: 0 })).toBeNull();
  expect(agreement("about 220", "200", { approx_tolerance: 0.05 })).toBeNull();
});
