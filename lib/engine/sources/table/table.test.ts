import { describe, expect, test } from "vitest";
import { faults, ground } from "../testing/ground";

const failing = (draft: string, source: object): string[] =>
  faults(draft, source).map((fault) => fault.replace(/^\w+: /, ""));

const ORCHARDS = {
  season: 2026,
  totals: { pickers: 131, bins_picked: 9480 },
  orchards: [
    {
      name: "Tarn Valley",
      crop: "Cider",
      pickers: 48,
      bins_picked: 3610,
      bins_rejected: 361,
      yld: 41.7,
      rev_m: 2.4,
    },
    { name: "Brindle", crop: "Dessert", pickers: 35, bins_picked: 2740, bins_rejected: 96, yld: 38.2, rev_m: 1.9 },
    { name: "Port Ellis", crop: "Cider", pickers: 29, bins_picked: 1875, bins_rejected: 0, yld: 33.9, rev_m: 1.3 },
    { name: "Mossgill", crop: "Cider", pickers: 19, bins_picked: 1255, bins_rejected: 57, yld: 29.4, rev_m: 0.8 },
  ],
};

describe("a value in the row that the text is about", () => {
  test.each([
    ["Brindle had a wet autumn. On Friday it reported 38.2 tonnes a hectare.", []],
    ["Brindle had a wet autumn. On Friday it reported 41.7 tonnes a hectare.", ["41.7 tonnes"]],
    ["Tarn Valley beat Brindle on yield, 41.7 to 38.2.", []],
    ["Tarn Valley has 48 pickers to Brindle's 35, and rejected 361 bins.", []],
    ["Tarn Valley has 48 pickers to Brindle's 35, and rejected 96 bins.", ["96"]],
    ["Tarn Valley had a good year.\n\n35: pickers at work for Brindle.", []],
    ["Brindle has 96 pickers.", ["96"]],
    ["Brindle picked 9,480 bins.", ["9,480"]],
  ])("%s", (draft, expected) => {
    expect(failing(draft, ORCHARDS)).toEqual(expected);
  });

  const log = [
    { DATE: "2026-03-01", TMAX: 12.4, AWND: 6.1 },
    { DATE: "2026-03-02", TMAX: 14.9, AWND: 9.7 },
    { DATE: "2026-03-03", TMAX: 11.3, AWND: 4.2 },
  ];
  test.each([
    ["On March 2 the breeze blew at 9.7 mph.", []],
    ["March 2 was mild. The breeze blew at 9.7 mph.", []],
    ["On March 3 the breeze blew at 9.7 mph.", ["9.7 mph"]],
  ])("a date names a row: %s", (draft, expected) => {
    expect(failing(draft, log)).toEqual(expected);
  });

  const pumps = Array.from({ length: 14 }, (_, i) => ({
    id: `PX-${i + 10}`,
    flow: 400 + 7 * i,
    p90: 50 + i,
    p99: 80 + i,
  }));
  test.each([
    ["PX-22 had a flow of 484.", []],
    ["PX-21 had a flow of 484.", ["484"]],
    ["PX-22 had a p99 of 62.", ["62"]],
  ])("a number is part of a name: %s", (draft, expected) => {
    expect(failing(draft, pumps)).toEqual(expected);
  });
});

test.each([
  ["Store 3 drew 8,745 visitors.", []],
  ["Store 3 drew 9,056 visitors.", ["9,056"]],
])("a column that numbers the rows names them: %s", (draft, expected) => {
  const stores = [8123, 8434, 8745, 9056].map((ftfl, i) => ({ store_no: i + 1, ftfl, hc: 14 + i }));
  expect(failing(draft, stores)).toEqual(expected);
});

describe("what follows from a table", () => {
  test.each([
    ["Tarn Valley has 13 more pickers than Brindle.", "13", "15", "48 − 35"],
    ["Brindle and Mossgill employ 54 pickers between them.", "54", "56", "35 + 19"],
    ["Tarn Valley rejected 10% of the bins it picked.", "10%", "12%", "361 ÷ 3610"],
    ["A total of 514 bins were rejected.", "514", "541", "the sum of bins rejected over 4 rows"],
    ["The Cider orchards employ 96 pickers in total.", "96", "98", "the sum of pickers over 3 rows"],
    ["The average yield was 35.8.", "35.8", "36.8", "143.2 ÷ 4"],
    ["Three orchards rejected some bins.", "Three", "Five", "a count of rows with bins rejected above 0"],
  ])("%s", (draft, right, wrong, formula) => {
    expect(ground(draft, ORCHARDS).find(({ value }) => value === right)).toMatchObject({ match: "derived", formula });
    expect(failing(draft.replace(right, wrong), ORCHARDS)).toEqual([wrong]);
  });

  const match = {
    home: { name: "Herons", wins: 12, losses: 5, pts: 101, q1: 30, q2: 22, q3: 25, q4: 24 },
    away: { name: "Comets", wins: 8, losses: 9, pts: 94, q1: 21, q2: 27, q3: 20, q4: 26 },
  };
  test.each([
    ["The Herons led 52-48 at the break.", []],
    ["The Herons led 52-46 at the break.", ["52-46"]],
    ["The Comets trailed by four at halftime.", []],
    ["The Herons are seven games over .500.", []],
    ["The Comets scored 94 points at the Herons.", []],
    ["The Herons have played 17 games.", []],
    ["The Herons have played 19 games.", ["19"]],
  ])("%s", (draft, expected) => {
    expect(failing(draft, match)).toEqual(expected);
  });
});

test("a count may be kept in thousands", () => {
  const herd = [
    { name: "Dottie", scc: 509 },
    { name: "Olive", scc: 411 },
  ];
  expect(failing("Dottie has a reading of 509,000.", herd)).toEqual([]);
  expect(failing("Dottie has a reading of 411,000.", herd)).toEqual(["411,000"]);
});

test("a side may be called by a part of its name", () => {
  const sides = [
    { name: "Timberjacks", wins: 12 },
    { name: "Herons", wins: 8 },
  ];
  expect(failing("It was a good year for the Jacks.", sides)).toEqual([]);
  expect(failing("It was a good year for the Wombles.", sides)).toEqual(["Wombles"]);
});

test("figures of another row show that the name is wrong, though they stand in two sentences", () => {
  const found = ground("Mossgill has 35 pickers. It rejected 96 bins.", ORCHARDS).filter(({ reason }) => reason);
  expect(found).toMatchObject([{ reason: "contradicts", value: "Mossgill", replacement: "Brindle" }]);
});
