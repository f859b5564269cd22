import { describe, expect, test } from "vitest";
import { faults, ground } from "./testing/ground";

const STATEMENT = `Results for the year

|  | Year ended December 31, |  |
| --- | --- | --- |
| (in thousands, except per share) | 2025 | 2024 |
| Revenue | $48,210 | $39,904 |
| Cost of revenue | (21,387) | (18,237) |
| Gross margin | 55.6% | 54.3% |
| Earnings per share | 1.42 | 0.97 |`;

describe("a financial statement", () => {
  test.each([
    ["Revenue was $48.2 million in 2025, compared with $39.9 million in 2024.", []],
    ["Revenue was $48.2 million and $39.9 million in 2025 and 2024, respectively.", []],
    ["Cost of revenue was $21,387,000 in 2025.", []],
    ["Earnings per share were $1.42 in 2025.", []],
    ["Revenue was $39.9 million in 2025.", ["contradicts: $39.9 million"]],
    ["Revenue is $39.9 million.", ["contradicts: $39.9 million"]],
    ["Revenue was $21.4 million in 2025.", ["contradicts: $21.4 million"]],
    ["Revenue was $48,210 in 2025.", ["contradicts: $48,210"]],
    ["Gross margin was 54.3% in 2025.", ["contradicts: 54.3%"]],
    ["Cash was $48.2 million in 2025.", ["unverified: $48.2 million"]],
  ])("%s", (draft, expected) => {
    expect(faults(draft, STATEMENT)).toEqual(expected);
  });

  test("shows the cell with its row, column and scale, and fixes in the writer's scale", () => {
    const [found] = ground("Revenue was $50.0 million in 2025.", STATEMENT);
    expect(found).toMatchObject({ replacement: "$48.21 million", evidence: { line: 6 } });
    expect(found.evidence?.passage).toMatch(/in thousands.*Revenue.*2025: \$48,210/);
  });
});

const DEPOTS = [
  { depot: "Tarn Valley", drivers: 58, vans: 41, on_time_pct: 96.2, fuelCost: 18400 },
  { depot: "Brindle", drivers: 41, vans: 33, on_time_pct: 91.5, fuelCost: 12900 },
  { depot: "Port Ellis", drivers: 27, vans: 19, on_time_pct: 88.4, fuelCost: 9100 },
];
const COLUMNS = Object.keys(DEPOTS[0]) as (keyof (typeof DEPOTS)[0])[];
const ROWS = DEPOTS.map((depot) => Object.values(depot));
const byColumn = (column: (values: unknown[]) => unknown) =>
  Object.fromEntries(COLUMNS.map((name) => [name, column(DEPOTS.map((depot) => depot[name]))]));

describe.each<[string, string | object]>([
  ["a list of records", DEPOTS],
  ["JSON Lines", DEPOTS.map((depot) => JSON.stringify(depot)).join("\n")],
  ["records under their names", { depots: Object.fromEntries(DEPOTS.map(({ depot, ...rest }) => [depot, rest])) }],
  ["nested records", { region: { depots: DEPOTS.map(({ depot, ...figures }) => ({ name: depot, figures })) } }],
  ["lists of columns", byColumn((values) => values)],
  ["columns keyed by row, as text", { fleet: byColumn((values) => ({ ...values.map(String) })) }],
  ["a header and rows", { columns: COLUMNS, data: ROWS }],
  [
    "a header, an index and rows",
    { index: ROWS.map(([name]) => name), columns: COLUMNS.slice(1), data: ROWS.map((row) => row.slice(1)) },
  ],
  ["a list of lists", [COLUMNS, ...ROWS]],
  ["CSV", [COLUMNS, ...ROWS].map((row) => row.join(",")).join("\r\n")],
  ["CSV with semicolons and a title", `Fleet\n${[COLUMNS, ...ROWS].map((row) => row.join(";")).join("\n")}`],
  ["Markdown", [COLUMNS, COLUMNS.map(() => "---"), ...ROWS].map((row) => `| ${row.join(" | ")} |`).join("\n")],
])("a table as %s", (_, source) => {
  test.each([
    "Brindle has 41 drivers and 33 vans.",
    "Tarn Valley runs 41 vans, while Port Ellis runs 19. It was on time 88% of the time.",
    "With 27 drivers, Port Ellis is the smallest.",
    "Brindle had a good month. Its fuel cost was $12,900.",
    "Unlike Brindle, Port Ellis has 27 drivers.",
    "Brindle and Port Ellis have 33 and 19 vans, respectively.",
    "There are 58 drivers at Tarn Valley, against 41 at Brindle.",
  ])("supports: %s", (draft) => {
    expect(faults(draft, source)).toEqual([]);
  });

  test.each([
    ["Brindle has 58 drivers.", "contradicts: 58"],
    ["Brindle has 41 vans.", "contradicts: 41"],
    ["Tarn Valley runs 41 vans, while Port Ellis runs 41 vans.", "contradicts: 41"],
    ["Unlike Brindle, Port Ellis has 41 drivers.", "contradicts: 41"],
    ["Brindle had a good month. Its fuel cost was $18,400.", "contradicts: $18,400"],
    ["Brindle has 33 forklifts.", "unverified: 33"],
  ])("refuses: %s", (draft, fault) => {
    expect(faults(draft, source)).toEqual([fault]);
  });
});

describe("JSON", () => {
  const MATCH = {
    home: { CITY: "Tarn", NAME: "Herons", PTS: 101, WINS: 12, LOSSES: 5 },
    away: { CITY: "Belmar", NAME: "Comets", PTS: 94, WINS: 8, LOSSES: 9 },
    players: [
      { first_name: "Kofi", last_name: "Greaves", team: "Tarn", PTS: 25, REB: 8, AST: 4, FGM: 9, FGA: 17 },
      { first_name: "Omar", last_name: "Voss", team: "Tarn", PTS: 14, REB: 11, AST: 6, FGM: 6, FGA: 10 },
      { first_name: "Luka", last_name: "Rask", team: "Belmar", PTS: 31, REB: 3, AST: 9, FGM: 12, FGA: 22 },
    ],
  };

  test.each([
    ["The Tarn Herons (12-5) beat the Belmar Comets (8-9), 101-94.", []],
    ["Kofi Greaves led the Herons with 25 points on 9-of-17 shooting. He added eight rebounds.", []],
    ["Tarn scored 101 points.", []],
    ["Belmar got 31 points and nine assists from Rask.", []],
    ["The Herons beat the Comets 101-89.", ["unverified: 101-89"]],
    ["Voss had 11 assists.", ["contradicts: 11"]],
    ["Voss scored 25 points.", ["contradicts: 25 points"]],
    ["The Herons scored 25 points.", ["contradicts: 25 points"]],
  ])("abbreviated columns, and two numbers as one score: %s", (draft, expected) => {
    expect(faults(draft, MATCH)).toEqual(expected);
  });

  test("a row is told by several cells together", () => {
    const sales = ["Northern", "Coastal"].flatMap((region, i) =>
      [1, 2].map((quarter) => ({
        region,
        year: 2026,
        quarter: `Q${quarter}`,
        revenue_usd_k: 1000 * (i + 1) + 100 * quarter,
      })),
    );
    expect(faults("Coastal revenue was $2.2M in Q2 2026.", sales)).toEqual([]);
    expect(faults("Coastal revenue was $2.1M in Q2 2026.", sales)).toEqual(["contradicts: $2.1M"]);
    expect(faults("Coastal revenue was $1.2M in Q2 2026.", sales)).toEqual(["contradicts: $1.2M"]);
  });

  test("a lone record binds by its keys, with the line of each", () => {
    const record = {
      arr: 5_000_000,
      churn_rate: 0.042,
      offices: ["Leeds", "York"],
      note: "We moved in the spring. The new depot has 14 docks.",
    };
    expect(
      ground("ARR is $5M. Churn is 4.2%. We have two offices. The depot has 14 docks.", record).map(
        ({ evidence }) => evidence?.line,
      ),
    ).toEqual([2, 3, 4, 8]);
    expect(faults("Our pipeline is $5M.", record)).toEqual(["unverified: $5M"]);
  });

  test("an excerpt of one row still needs its name", () => {
    expect(faults("Brindle has 58 drivers.", [DEPOTS[0]], { aboutSources: false })).toEqual(["unverified: 58"]);
  });
});
