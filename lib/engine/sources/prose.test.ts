import { describe, expect, test } from "vitest";
import { faults, ground } from "./testing/ground";

const NOTES = `# Board notes

ARR closed Q3 2026 at $6.4M, up from $4.1M a year earlier. The pipeline stands at $9.2M.
Gross margin was 61.4%. Churn fell 12% in Q3 2026.

The Leeds depot employs 58 drivers. Our goal is 900 customers.
Tarnwell saved $2M, while Brindle saved $750,000. Earnings per share were $6.86.
We have shipped 187,300 parcels. The plan costs $40 a month. Bookings grew by $3M.`;

describe("a figure in prose", () => {
  test("passes with its passage and line", () => {
    expect(ground("We have a $9.2 million pipeline.", NOTES)).toMatchObject([
      { match: "source", evidence: { source: "notes", passage: "The pipeline stands at $9.2M.", line: 3 } },
    ]);
  });

  test.each([
    "Annual recurring revenue reached $6,400,000 in the third quarter.",
    "A year earlier, ARR was $4.1M.",
    "Gross margin was 61%.",
    "Gross margin was about 60%.",
    "Earnings per share were $6.9.",
    "We have shipped 187,000 parcels.",
    "We have shipped more than 150,000 parcels.",
    "Some 58 people work at the Leeds depot.",
    "We aim for 900 customers.",
    "Brindle saved $750K.",
  ])("is supported in other words or rounded as written: %s", (draft) => {
    expect(faults(draft, NOTES)).toEqual([]);
    expect(ground(draft, NOTES).some(({ match, type }) => match === "source" && type !== "entity")).toBe(true);
  });

  test.each([
    ["ARR is $9.2M.", "contradicts: $9.2M"],
    ["ARR is $4.1M.", "contradicts: $4.1M"],
    ["Earnings per share were $6.82.", "contradicts: $6.82"],
    ["The Leeds depot employs 59 drivers.", "contradicts: 59"],
    ["The pipeline stands at €9.2M.", "contradicts: €9.2M"],
    ["Brindle saved $2M.", "contradicts: $2M"],
    ["Net margin was 61.4%.", "contradicts: Net margin was 61.4%"],
    ["The Leeds depot owns 58 warehouses.", "unverified: 58"],
    ["We have 900 customers.", "unverified: 900"],
    ["Marketing spend was $750,000.", "unverified: $750,000"],
    ["The plan costs $40 a year.", "unverified: $40"],
    ["Bookings are $3M.", "unverified: $3M"],
  ])("fails with another value, subject or owner: %s", (draft, fault) => {
    expect(faults(draft, NOTES)).toEqual([fault]);
  });

  test.each([
    ["The pipeline stands at $8M.", "The pipeline stands at $9.2M."],
    ["ARR reached $6.4M in Q2 2026.", "ARR reached $6.4M in Q3 2026."],
    ["Churn rose 12%.", "Churn fell 12%."],
  ])("is put right by its replacement: %s", (draft, fixed) => {
    const [{ start, end, replacement }, ...others] = ground(draft, NOTES).filter(({ reason }) => reason);
    expect(others).toEqual([]);
    expect(draft.slice(0, start) + replacement + draft.slice(end)).toBe(fixed);
    expect(faults(fixed, NOTES)).toEqual([]);
  });

  test("growth follows from two figures of one sentence", () => {
    expect(ground("ARR is up 56%.", NOTES)).toMatchObject([
      { match: "derived", formula: "($6.4M − $4.1M) ÷ $4.1M = 56.1%" },
    ]);
    expect(faults("ARR is up 65%.", NOTES)).toEqual(["unverified: 65%"]);
    expect(faults("Headcount is up 56%.", NOTES)).toEqual(["unverified: 56%"]);
  });

  test("takes its period or owner from a heading", () => {
    const periods = "## Q2 2026\n\nRevenue was $600K.\n\n## Q3 2026\n\nRevenue was $740K.";
    expect(faults("Revenue was $740K in Q3 2026.", periods)).toEqual([]);
    expect(faults("Revenue was $600K in Q3 2026.", periods)).toEqual(["contradicts: $600K"]);
    const owners = "## Tarnwell\n\nSavings came to $2M.\n\n## Brindle\n\nSavings came to $1M.";
    expect(faults("Brindle saved $1M.", owners)).toEqual([]);
    expect(faults("Brindle saved $2M.", owners)).toEqual(["contradicts: $2M"]);
  });

  test("sentences with commas are not taken for CSV", () => {
    const source = "In the third quarter, revenue was $3.1M.\nAt the end of it, cash was $8M.";
    expect(ground("Cash was $8M.", source)[0].evidence?.passage).toBe("At the end of it, cash was $8M.");
  });

  test("a cited figure keeps its pass unless a source contradicts it", () => {
    const draft = "According to Gartner, 70% of warehouses use robots.";
    const options = { aboutSources: false };
    expect(ground(draft, NOTES, options)).toMatchObject([{ match: "safe_pattern" }]);
    expect(faults(draft, "Gartner says 40% of warehouses use robots.", options)).toEqual(["contradicts: 70%"]);
  });
});

describe("a date", () => {
  const HISTORY =
    "The depot opened on March 4, 2021. The company was founded in 2017. The lease was signed 12 years ago.";

  test.each([
    ["The depot opened in March 2021.", []],
    ["The depot opened on 4 March 2021.", []],
    ["The lease was signed twelve years ago.", []],
    ["The depot opened on March 9, 2021.", ["contradicts: March 9, 2021"]],
    ["The company was founded in 2021.", ["contradicts: 2021"]],
    ["The lease was signed 20 years ago.", ["contradicts: 20 years ago"]],
    ["The website was redesigned in 2015.", ["unverified: 2015"]],
  ])("%s", (draft, expected) => {
    expect(faults(draft, HISTORY)).toEqual(expected);
  });

  test("a year is only history when the text is not about the sources", () => {
    expect(faults("The website was redesigned in 2015.", HISTORY, { aboutSources: false })).toEqual([]);
  });
});
