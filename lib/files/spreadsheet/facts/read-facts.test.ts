import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { readSheetFacts } from "./read-facts";

const FORMS = { margin: "percentage", headcount: "number", products: "list" };

function read(csv: string, answers = {}) {
  const identify = (name) => ({ key: name.toLowerCase(), form: FORMS[name.toLowerCase()] });
  return readSheetFacts(Buffer.from(csv), "f.csv", { answers, identify });
}

async function valuesOf(csv: string, answers = {}) {
  const { facts } = await read(csv, answers);
  return facts.flatMap(({ key, value, snapshots }) => [
    ...(value === undefined ? [] : [[key, value]]),
    ...snapshots.map((snapshot) => [key, snapshot.value, snapshot.as_of ?? snapshot.period]),
  ]);
}

describe("layouts", () => {
  test.each([
    ["long", "key,value,as_of\narr,$3.2M,2026-10-31\narr,$3.4M,2026-11-30\nsites,37,2026-11-30"],
    [
      "long, untidy",
      "KPIs, November;;;\n;;;\n;DATE;Metric;VALUE\n;31.10.2026;ARR;3,2M $\n\n;30.11.2026;arr;$3,4M\n;30.11.2026;Sites;37,0\nSource: finance;;;",
    ],
    ["dates across", "Board pack\n,31 Oct 2026,30 Nov 2026,Change\nSales\nARR,$3.2M,$3.4M,6%\nSites,n/a,37,"],
    ["dates down", "Date,ARR,Sites,Notes\n10/31/26,$3.2M,,\n11/30/26,$3.4M,37,Up 2\nTotal,$6.6M,37,"],
    ["dates down, with no name for them", ",ARR,Sites\n2026-10-31,$3.2M,-\n2026-11-30,$3.4M,37"],
    [
      "long, with its own word for the names",
      "Date,Series,Value\n2026-10-31,ARR,$3.2M\n2026-11-30,ARR,$3.4M\n2026-11-30,Sites,３７",
    ],
    ["no header", "ARR,$3.2M,2026-10-31\nARR,$3.4M,2026-11-30\nSites,37,2026-11-30"],
    ["a header on every page", "Fact,Value,Date\nARR,$3.2M,46326\nFact,Value,Date\nARR,$3.4M,46356\nSites,37,46356"],
  ])("%s", async (_, csv) => {
    expect(await valuesOf(csv)).toEqual([
      ["arr", "$3.2M", "2026-10-31"],
      ["arr", "$3.4M", "2026-11-30"],
      ["sites", 37, "2026-11-30"],
    ]);
  });

  test("a forecast column is left out, and the owner is told", async () => {
    const { facts, notes } = await read("Metric,2025,2026,2027E\nSites,4,6,20");
    expect(facts[0].snapshots).toEqual([
      { period: "2025", value: 4 },
      { period: "2026", value: 6 },
    ]);
    expect(notes).toEqual(["Column D (“2027E”) was left out."]);
  });

  test("a column of goals makes goals, not values", async () => {
    const { facts } = await read("KPI,Actual,Target\nARR,$3.2M,$6M");
    expect(facts).toMatchObject([
      { key: "arr", value: "$3.2M", details: {} },
      { key: "arr goal", value: "$6M", details: { target: true } },
    ]);
  });

  test("other columns describe the fact", async () => {
    const { facts } = await read(
      "Fact,Value,Internal,Exact,Aliases,Max age (days),Section\nCash,$2M,Yes,no,bank; reserves,45,Dynamic",
    );
    expect(facts[0].details).toEqual({
      internal: true,
      exact: false,
      aliases: ["bank", "reserves"],
      max_age_days: 45,
      section: "dynamic",
    });
  });
});

describe("values", () => {
  test.each([
    ["x", "1.250.000,50 €", "€1,250,000.50"],
    ["x", "1\u202f250,5", 1250.5],
    ["x", "CHF 1’250.50", "CHF 1,250.50"],
    ["x", "12,34,567", 1234567],
    ["x", "($1,250.00)", "-$1,250.00"],
    ["x", "−4,5 %", "-4.5%"],
    ["x", "1.2E+06", 1200000],
    ["x", "18 minutes", "18 minutes"],
    ["x", "$60K to $240K", "$60K to $240K"],
    ["x", "007", "007"],
    ["x", "30/11/2026", "2026-11-30"],
    ["x", "SOC 2", "SOC 2"],
    ["x", "Tools, Inc.", "Tools, Inc."],
    ["x", "Picker; Sorter", ["Picker", "Sorter"]],
    ["products", "Picker, Sorter", ["Picker", "Sorter"]],
    ["margin", "41.6", "41.6%"],
    ["Revenue ($K)", "740.5", "$740,500"],
    ["Churn %", "3.5", "3.5%"],
    ["Onboarding (days)", "14", "14 days"],
  ])("%s: %s", async (name, written, value) => {
    expect((await valuesOf(`Fact\tValue\n${name}\t${written}`))[0][1]).toEqual(value);
  });

  test.each([
    ["q3 '26", "Q3 2026"],
    ["2026-Q3", "Q3 2026"],
    ["3Q26", "Q3 2026"],
    ["H1 FY27", "H1 FY2027"],
    ["Nov-26", "November 2026"],
    ["11/2026", "November 2026"],
  ])("the period %s", async (written, period) => {
    expect(await valuesOf(`Fact,Period,Value\nx,${written},1`)).toEqual([["x", 1, period]]);
  });

  test("a year in a column of its own completes the period", async () => {
    expect(await valuesOf("Year,Quarter,Orders\n2026,Q3,9")).toEqual([["orders", 9, "Q3 2026"]]);
  });
});

describe("questions", () => {
  test.each([
    [
      "Fact,Value,Date\nx,1,06/03/2026",
      "dates",
      "day-first",
      ["x", 1, "2026-03-06"],
      "“06/03/2026”, in row 2, column C",
    ],
    ["Fact;Value\nx;1.250", "decimals", ",", ["x", 1250], "“1.250”, in row 2, column B"],
    ["Fact;Value\nx;1,250", "decimals", ",", ["x", 1.25], "“1,250”"],
    ["Fact,Value\nMargin,0.4", "percent:margin", "share", ["margin", "40%"], "is a percentage"],
    ["Results (in thousands)\nFact,Value\nx,$740", "scale", "money", ["x", "$740,000"], "Row 1 says “in thousands”"],
  ])("%j", async (csv, id, answer, value, words) => {
    expect(await read(csv)).toMatchObject({
      facts: null,
      questions: [{ id, answer: null, text: expect.stringContaining(words) }],
    });
    expect(await valuesOf(csv, { [id]: answer })).toEqual([value]);
  });

  test("none is asked where another cell settles it", async () => {
    expect(await valuesOf("Fact;Value;Date\nx;1.250;06/03/2026\ny;3,5;30/03/2026")).toEqual([
      ["x", 1250, "2026-03-06"],
      ["y", 3.5, "2026-03-30"],
    ]);
  });
});

describe("problems", () => {
  test.each([
    ["", "f.csv: the file is empty."],
    ["Fact,Value\n", "no values under the header"],
    ["Colour,Shape\nred,round", "row 1: no header was found"],
    ["Fact,Value,Date\n\nx,1,31/02/2026", "row 3, column C: “31/02/2026” is not a date"],
    ["Fact,Value\nARR,$3,200,000", "row 2: it has more cells than the header"],
    ["Fact,Value\nx,#DIV/0!", "row 2, column B: “#DIV/0!” is a formula or its error"],
    ["Fact;Value\nx;1,23,4", "is not a well-formed number"],
    ["Fact,Value\nHeadcount,lots", "“lots” is not a figure"],
    ["Fact,Value\nHeadcount,4O", "“4O” is not a figure"],
    ["Date,Orders\n2026-01-31,4\n2026-02-28,about 5", "row 3, column B: “about 5” is not a figure"],
    ["Date,Value\n2026-01-31,4", "no header was found"],
    ["Fact,Value\n,5", "row 2: the value “5” has no name"],
    [
      "Fact,Value,Date\nx,1,2026-01-31\nX,2,31 Jan 2026",
      "row 3, column B: “X” already has another value for this date, in row 2",
    ],
    ["Fact,Value,Interal\nCash,$2M,yes", "To mark values as internal"],
    ["Fact,Value,Internal\nCash,$2M,maybe", "“maybe” should be yes or no"],
    ["Fact,Value,Date,Type\nx,1,2025,Actual\nx,9,2027,Forecast", "Give the goal its own name"],
    ["Date,Orders\n2026-01-31,4\n,5\n", "row 3: it has values, but no date"],
  ])("%j", async (csv, message) => {
    await expect(read(csv)).rejects.toThrow(message);
  });
});

test("a workbook saved by LibreOffice, with a title, formulas and cell formats", async () => {
  const bytes = await readFile(new URL("../testing/kpis.xlsx", import.meta.url));
  const { facts, questions } = await readSheetFacts(bytes, "kpis.xlsx", { answers: {}, identify: (key) => ({ key }) });
  expect(questions).toEqual([]);
  expect(
    facts.map(({ name, snapshots }) => [name, ...snapshots.map(({ period, value }) => `${period}: ${value}`)]),
  ).toEqual([
    ["Revenue", "October 2026: €610,000.00", "November 2026: €1,220,000.50"],
    ["Orders", "October 2026: 13100", "November 2026: 25400"],
    ["Returns", "October 2026: 524", "November 2026: 1016"],
    ["Return rate", "October 2026: 4.0%", "November 2026: 4.0%"],
  ]);
});
