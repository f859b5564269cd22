import { describe, expect, test } from "vitest";
import { faults, ground } from "./testing/ground";

describe("an equal value in other words", () => {
  test.each([
    ["The fleet now numbers 140 vehicles.", "We added a depot in the spring, and run 140 vans. The fleet is young."],
    ["Fuel costs the firm $21,000 a month.", "Ana: What do you spend on fuel?\n\nKofi: Twenty-one thousand a month."],
    ["Operating profit was $7.4 million.", "That left us with operating income of $7.4 million."],
    ["Ana says that setup takes three weeks.", "Ana: Tarnwell rollout is three weeks, start to finish."],
    ["He faces 19 new fraud charges.", "Prosecutors filed 19 new fraud counts against him."],
    ["Of 2,400 guests, 95 fell ill.", "The hotel had 2,400 guests. Illness struck 95 people, staff said."],
    ["Plans run from $29 to $79 a month.", "The Starter plan costs $29 a month. The Pro plan costs $79 a month."],
    ["The RPO grew 14%.", "Remaining performance obligations grew 14%."],
  ])("passes: %s", (draft, source) => {
    expect(faults(draft, source)).toEqual([]);
  });

  test.each([
    ["Tarnwell cut costs by 40%.", "Tarnwell cut picking errors by 40%.", "40%"],
    ["They saved $200,000 on fuel.", "We saved $200,000 on overtime.", "$200,000"],
    ["The pilot took six weeks.", "Onboarding took six weeks.", "six weeks"],
    ["Acme has 1,200 warehouses.", "Acme has 1,200 drivers.", "1,200"],
    ["Revenue was $2M.", "We sold the old depot for $2M.", "$2M"],
    ["The Pro plan costs $29 a month.", "The Starter plan costs $29 a month. The Pro plan costs $79 a month.", "$29"],
    ["Revenue was $8M.", "We expect revenue of $8M.", "$8M"],
    ["The ferry carried 4,100 cars.", "Our newsletter has 4,100 readers.", "4,100"],
  ])("fails where something shows that it is another's: %s", (draft, source, value) => {
    expect(ground(draft, source).filter(({ reason }) => reason)).toMatchObject([{ value }]);
  });

  test("fails with its owner, where the source gives it to another", () => {
    const source = "Tarnwell saved $2M last year. Brindle is a customer too.";
    expect(faults("Brindle saved $2M last year.", source)).toEqual(["contradicts: Brindle", "unverified: $2M"]);
  });
});

test("a date fails where another fits its event clearly better", () => {
  const source = "Send the signed order by January 6. The finance committee meets on January 19.";
  expect(faults("The finance committee meets on January 6.", source)).toEqual(["contradicts: January 6"]);
  expect(faults("The order is due on January 6, and the committee meets on January 19.", source)).toEqual([]);
});

test("a name with no trace fails alone, and its figures do not", () => {
  expect(faults("Halcyon Dairies saved $2M.", "Tarnwell saved $2M.")).toEqual(["unverified: Halcyon Dairies"]);
  expect(faults("Halcyon Dairies saved $2M.", "Tarnwell saved $2M.", { aboutSources: false })).toHaveLength(1);
});

describe("prose about a table", () => {
  const clinics = [
    { name: "Tarn Valley", beds: 210, adm: 8412, occ_pct: 81.5, ret_3y: 4.2 },
    { name: "Brindle", beds: 164, adm: 6120, occ_pct: 77.3, ret_3y: 2.9 },
    { name: "Port Ellis", beds: 96, adm: 3307, occ_pct: 68.9, ret_3y: 1.4 },
  ];

  test.each([
    ["Brindle took in 6,120 patients and was 77.3% full.", []],
    ["Brindle has 164 beds, 46 fewer than Tarn Valley.", []],
    ["Brindle and Port Ellis have a combined 260 beds.", []],
    ["Brindle returned 2.9% over three years.", []],
    ["Brindle took in 8,412 patients.", ["unverified: 8,412"]],
    ["Brindle has 6,120 beds.", ["contradicts: 6,120"]],
    ["Brindle has 164 beds, 40 fewer than Tarn Valley.", ["unverified: 40"]],
  ])("%s", (draft, expected) => {
    expect(faults(draft, clinics)).toEqual(expected);
  });

  test("several figures of another row show that the name is wrong", () => {
    expect(ground("Port Ellis has 164 beds and was 77.3% full.", clinics)).toMatchObject([
      { reason: "contradicts", value: "Port Ellis", replacement: "Brindle" },
    ]);
  });

  const match = {
    day: "Friday",
    home: { NAME: "Herons", PTS: 101, REB: 44 },
    away: { REB: 39, PTS: 94, NAME: "Comets" },
    players: [
      { name: "Kofi Greaves", PTS: 25, REB: 8, FGM: 9, FGA: 17, FTM: 5, FTA: 6 },
      { name: "Omar Voss", PTS: 14, REB: 11, FGM: 6, FGA: 10, FTM: 2, FTA: 4 },
      { name: "Luka Rask", PTS: 31, REB: 3, FGM: 12, FGA: 22, FTM: 7, FTA: 7 },
    ],
  };

  test.each([
    ["The Herons beat the Comets 101-94 on Friday.", []],
    ["Greaves led the Herons, and he added eight rebounds.", []],
    ["The Herons beat the Comets on Monday.", ["contradicts: Monday"]],
    ["Voss had 11 points and 14 rebounds.", ["contradicts: 11 points", "contradicts: 14"]],
    ["Greaves had 25 points (5-6 FG).", ["unverified: 5-6"]],
  ])("%s", (draft, expected) => {
    expect(faults(draft, match)).toEqual(expected);
  });
});

test.each([
  ["The crossing is nine minutes faster.", "The new boats cut the crossing from 35 minutes to 26 minutes."],
  ["The click rate fell by 12 percentage points.", "The click rate fell from 18% to 6%."],
])("a difference follows from the two ends of a move: %s", (draft, source) => {
  expect(ground(draft, source)).toMatchObject([{ match: "derived" }]);
  expect(faults(draft.replace(/nine|12/, "7"), source)).toHaveLength(1);
});

test("an equal value in a document on another topic is no support", () => {
  const sources = [
    { name: "ferry.md", text: "The harbour ferry was busy last summer, and its crew worked long shifts." },
    { name: "office.md", text: "The office had 26 of those this year. It was a long year." },
  ];
  expect(faults("The harbour ferry crew worked 26 long shifts last summer.", sources)).toEqual(["unverified: 26"]);
});

test("a quote of small words is found", () => {
  const source = '"We know how to do this," Ines Abara said.';
  expect(faults(source, source)).toEqual([]);
});

test("an ordinal names the column of a numbered period", () => {
  const sides = [
    { name: "Herons", pts: 60, qtr1: 33, qtr2: 27 },
    { name: "Comets", pts: 52, qtr1: 30, qtr2: 22 },
  ];
  expect(faults("The Herons scored 27 points in the second.", sides)).toEqual([]);
  expect(faults("The Herons scored 33 points in the second.", sides)).toEqual(["contradicts: 33 points"]);
});
