import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, describeFact, factsAbout, indexTruth, parseTruth } from "..";
import { SAMPLE, TODAY } from "../testing/sample";

const described = (key, entry) => describeFact(key, entry, DEFAULT_SETTINGS, TODAY);

test.each([
  [
    "current_arr",
    { value: 3200000 },
    { name: "Annual recurring revenue", reading: "money, USD 3,200,000", display: "$3.2M" },
  ],
  ["churnRate", { value: 0.021 }, { reading: "percentage, 2.1%" }],
  ["avg_days_to_pay", { value: 2 }, { reading: "quantity, 2 days" }],
  ["founding_year", { value: 2021 }, { reading: "date, 2021" }],
  ["next_event", { value: "2027-02-09" }, { daysAway: 56 }],
  ["reach", { value: "PULLED" }, { reading: "no value yet", display: null }],
  ["products", { value: ["A", "B"] }, { reading: "list of 2", display: "A, B" }],
  ["starter_price", { value: "$49" }, { suggestExact: true }],
  ["followers", { value: 900, as_of: "2026-06-30", max_age_days: 60 }, { stale: true, ageDays: 168 }],
  [
    "status",
    {
      history: [
        { as_of: "2026-01-01", value: "beta" },
        { as_of: "2026-06-01", value: "live" },
      ],
    },
    { display: "live" },
  ],
])("%s", (key, entry, expected) => expect(described(key, entry)).toMatchObject(expected));

test("lists the words that will bind", () => {
  expect(described("client_count", { value: 37, aliases: ["sites"] }).words).toEqual(
    expect.arrayContaining(["client", "sites", "customer", "logo"]),
  );
});

test("finds the facts that a question bears on", () => {
  const about = (question) => factsAbout(indexTruth(parseTruth(SAMPLE)), question, TODAY);
  expect(about("How many customers do we have?")[0]).toBe("client_count");
  expect(about("Is React faster than Vue?")).toEqual([]);
});
