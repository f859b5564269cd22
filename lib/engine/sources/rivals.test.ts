import { describe, expect, test } from "vitest";
import { faults, ground } from "./testing/ground";

const stock = (...units) =>
  ["Widget", "Gasket", "Spindle"].slice(0, units.length).map((name, i) => ({ name, units: units[i] }));

describe.each([
  ["lists under keys", { north: stock(40, 17, 93), south: stock(55, 28) }],
  ["records under keys", { regions: { north: { items: stock(40, 17, 93) }, south: { items: stock(55, 28) } } }],
  [
    "named records",
    [
      { region: "North", items: stock(40, 17, 93) },
      { region: "South", items: stock(55, 28) },
    ],
  ],
])("sibling tables as %s", (_, source) => {
  test.each([
    ["In the South, Widget sold 55 units.", []],
    ["In the North, Widget sold 40 units.", []],
    ["Spindle sold 93 units.", []],
    ["In the South, Widget sold 40 units.", ["contradicts: 40"]],
    ["Widget sold 55 units in the north.", ["contradicts: 55"]],
    ["In the South, Spindle sold 93 units.", ["unverified: 93"]],
  ])("%s", (draft, expected) => {
    expect(faults(draft, source)).toEqual(expected);
  });
});

test("a table for one year does not support another's figure", () => {
  const source = { 2024: stock(40, 17), 2025: stock(55, 28) };
  expect(faults("Widget sold 55 units in 2025.", source)).toEqual([]);
  expect(faults("Widget sold 40 units in 2025.", source)).toEqual(["contradicts: 40"]);
});

describe.each([
  ["one sentence", "ARR closed Q3 at $6.4M, up from $4.1M a year earlier."],
  ["two sentences", "ARR was $4.1M in 2024. ARR was $6.4M in 2025."],
  ["a row", "| | 2025 | 2024 |\n|---|---|---|\n| ARR | $6.4M | $4.1M |\n| Payroll | $3M | $2.8M |"],
])("a change between two figures in %s", (_, source) => {
  test.each(["ARR reached $6.4M, up 56% from a year earlier.", "ARR grew by $2.3M."])("%s is derived", (draft) => {
    expect(ground(draft, source).at(-1)).toMatchObject({ verdict: "PASS", match: "derived" });
  });

  test.each(["ARR grew 65%.", "ARR fell 56%.", "Payroll grew 56%.", "ARR grew by $3.3M."])("%s fails", (draft) => {
    expect(faults(draft, source)).toHaveLength(1);
  });
});

describe("a column's unit", () => {
  const source = [
    { name: "Indigo", listPrice: 383, warrantyMonths: 24, batteryHours: 12 },
    { name: "Kestrel", listPrice: 120, warrantyMonths: 6, batteryHours: 30 },
  ];

  test.each([
    ["At $383, the Indigo comes with a 24-month warranty.", []],
    ["The Indigo runs for 12 hours on a charge.", []],
    ["The Indigo runs for 30 hours on a charge.", ["unverified: 30 hours"]],
    ["The Indigo warranty costs $24.", ["contradicts: $24"]],
  ])("%s", (draft, expected) => {
    expect(faults(draft, source)).toEqual(expected);
  });
});

test.each([
  [
    "The plan has a $900 deductible, for $150 per month.",
    "The plan has a $1,000 deductible. The cost would be $150 per month.",
    ["contradicts: $900"],
  ],
  ["Tarn beat Dunvale with a score of 81-61.", "Tarn beat Dunvale 81-61. Hull beat Leeds 71-64.", []],
  ["The 89-year-old Okell is resting.", "Okell, 89, has toured for decades.", []],
  ["The motion came from Ana D'Arcy.", "Ana D'Arcy filed the motion.", []],
])("%s", (draft, source, expected) => {
  expect(faults(draft, source)).toEqual(expected);
});

test.each([
  "South's Spindle sold 93 units.",
  "The South region sold 93 units of Spindle.",
  "For the South, Spindle sold 93 units.",
  "Spindle sold 93 units across the South.",
])("a row of one table does not support a figure that is put in its sibling: %s", (draft) => {
  const source = { north: stock(40, 17, 93), south: stock(55, 28) };
  expect(faults(draft, source)).toEqual(["unverified: 93"]);
  expect(faults(draft.replace("South", "North"), source)).toEqual([]);
});

test.each([
  [
    "Net income fell to {$11.8|$16.4} million as wages rose.",
    "Net income declined to $11.8 million from $16.4 million.",
  ],
  ["Ad sales nearly doubled to {$104|$54} million.", "Advertising nearly doubled, to $104 million from $54 million."],
  [
    "Fees grew, and operating profit reached {£35.6|£30.1} million.",
    "Operating profit rose to £35.6 million from £30.1 million.",
  ],
  [
    "The work starts in {July|March}.",
    "The pipeline won its permit in March. Work on it starts in July, if the weather holds.",
  ],
])("%s needs the first value", (draft, source) => {
  const [faithful, wrong] = ["$1", "$2"].map((choice) => draft.replace(/\{(.*)\|(.*)\}/, choice));
  expect(faults(faithful, source)).toEqual([]);
  expect(faults(wrong, source)).toHaveLength(1);
});

test.each([
  ["The dividend is €0.28 a share.", "Revenue was €638 million. The dividend is 28 cents a share."],
  ["The grinders are serviced every three months.", "We service the grinders every quarter."],
  ["It runs from June 6 to 14.", "The festival runs from 6 to 14 June."],
  ["Funds from operations rose 7% in 2024.", "This is our call for 2024. Funds from operations rose 7% over 2023."],
  ["Profit was £30.1 million a year earlier.", "Profit rose to £35.6 million from £30.1 million."],
])("%s restates its source", (draft, source) => expect(faults(draft, source)).toEqual([]));

test("a quarterly event gives no length of 90 days", () => {
  expect(faults("The contract needs 90 days of notice.", "The contract has a quarterly review.")).toHaveLength(1);
});
