import { expect, test } from "vitest";
import { returnPath, signInPath } from "./return-path";

test("a page of this site is returned to", () => {
  expect(returnPath("/drafts?q=launch&_rsc=abc")).toBe("/drafts?q=launch");
  expect(signInPath("/drafts?q=launch")).toBe("/sign-in?next=%2Fdrafts%3Fq%3Dlaunch");
  expect(signInPath("/")).toBe("/sign-in");
});

test.each(["https://example.com/", "//example.com", "/\\example.com", "/.//example.com", "javascript:void 0", null])(
  "%s leads home",
  (wanted) => expect(returnPath(wanted)).toBe("/"),
);
