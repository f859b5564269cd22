import { expect, test } from "vitest";
import { withReadableDays } from "./wording";

test("a day reads as it does in the tables", () => {
  expect(withReadableDays("ARR is $4M (as of 2026-01-31).")).toBe("ARR is $4M (as of Jan 31, 2026).");
});

test("the draft's own date, an impossible one and part of an ID are left", () => {
  expect(withReadableDays("It is 2026-03-01, not 2026-04-01.", "2026-04-01")).toBe(
    "It is Mar 1, 2026, not 2026-04-01.",
  );
  for (const text of ["2026-02-30", "2026-13-01", "INV-2026-01-31"]) expect(withReadableDays(text)).toBe(text);
});
