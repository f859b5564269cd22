import { describe, expect, test } from "vitest";
import { faults, ground } from "./testing/ground";

describe("the right number for the wrong subject", () => {
  test.each([
    ["Whitening bookings rose 23%.", "Hygiene bookings rose 23%, and whitening bookings rose 12%.", "contradicts: 23%"],
    ["Malt prices are up 13%.", "Hop prices are up 13% and malt prices are up 5%.", "contradicts: 13%"],
    ["Webinars sourced 22% of pipeline.", "Partners sourced 22% of pipeline.", "unverified: 22%"],
    ["We hired 340 people this year.", "Last year we hired 340 people. This year we hired 415.", "contradicts: 340"],
    ["The depot is 7 days late.", "There were 7 near misses at the depot.", "unverified: 7 days"],
    ["The crate is worth $5,000.", "The crate weighs 5,000 lbs.", "unverified: $5,000"],
  ])("fails: %s", (draft, source, fault) => {
    expect(faults(draft, source)).toEqual([fault]);
  });

  test("a figure for something else is no contradiction", () => {
    expect(faults("Parking cost $800.", "Postage cost $4,000.")).toEqual(["unverified: $800"]);
    expect(faults("Postage cost $800.", "Postage cost $4,000.")).toEqual(["contradicts: $800"]);
  });
});

describe("a writer's own arithmetic", () => {
  const PLANS = "We offer these plans:\n\n- Sprout, for one site\n- Grove, for five\n- Forest, for any number";

  test.each([
    ["The desk is $150 off.", "The desk is normally $749. Until June the desk is $599.", "$749 − $599", "$150", "$160"],
    ["Kolo runs 475 cold rooms.", "Kolo runs 410 cold rooms in Nigeria and 65 in Ghana.", "410 + 65", "475", "485"],
    ["They offer three plans.", PLANS, "3 items in a list", "three", "four"],
  ])("is derived: %s", (draft, source, formula, right, wrong) => {
    expect(ground(draft, source).at(-1)).toMatchObject({ match: "derived", formula });
    expect(faults(draft.replace(right, wrong), source)).toHaveLength(1);
  });

  test("a difference keeps its direction", () => {
    const source = "Earnings per share were $0.78, compared with $0.81.";
    expect(faults("Earnings per share fell by $0.03.", source)).toEqual([]);
    expect(faults("Earnings per share rose by $0.03.", source)).toHaveLength(1);
  });
});

test.each([
  ["The rate needs a one-year commitment.", "If you commit to a year, the rate is lower.", "one-year", "two-year"],
  ["The store has 0% financing.", "The store offers financing with no interest.", "0%", "2%"],
  ["Rourke has 16 tries this season.", "It was Rourke's 16th try of the season.", "16", "18"],
  ["The truck lifts 5,000 lbs.", "The truck lifts 5,000 pounds.", "5,000", "6,000"],
])("a value that the source gives in other terms passes: %s", (draft, source, right, wrong) => {
  expect(faults(draft, source)).toEqual([]);
  expect(faults(draft.replace(right, wrong), source)).toHaveLength(1);
});

test("the date of one figure is not another's", () => {
  const source = "# August update\n\nWe held 31,000 consultations, up from 26,500 in July.";
  expect(faults("We held 31,000 consultations in August.", source)).toEqual([]);
  expect(faults("We held 26,500 consultations in August.", source)).not.toEqual([]);
});

test("a weekday needs a trace where the source names its days", () => {
  const source = "Ana: Shall we do the demo on Tuesday?\n\nKofi: Fine.";
  expect(faults("They agreed to meet on Thursday.", source)).toEqual(["unverified: Thursday"]);
  expect(faults("They agreed to meet on Thursday.", `${source} Or tomorrow.`)).toEqual([]);
});

test.each(["Marisol from Tarnwell offers a plan.", "Mrs. Delaney wants a plan.", "Houston-based Tarnwell has a plan."])(
  "a name that opens a sentence needs a trace: %s",
  (draft) => {
    expect(faults(draft, "Ana, of Tarnwell, offered a plan.")).toHaveLength(1);
  },
);

test.each([
  ["The Career Track costs $89,000.", "Or there is our Career Track, which covers it all for $89,000."],
  ["The heater costs about $6 an hour.", "Expect to spend about $6 an hour on the heater."],
  ["The lease backlog was $212 million.", "The backlog of leases not yet begun stood at $212 million."],
  ["The fitting fee is 50% off.", "I can cut the fitting fee in half."],
  ["The pope is on a seven-day tour.", "The pope began a week-long tour."],
  ["The whale dragged 150m of rope.", "The whale dragged 150 metres of rope."],
  ["Colonel Issa Dravane spoke.", "The order came from Col. Issa Dravane."],
])("no hope, denial or other value is read into it: %s", (draft, source) => {
  expect(faults(draft, source)).toEqual([]);
});

test("a bound does not pass on any larger number", () => {
  expect(faults("More than 300 were hurt in the quake.", "After the quake, 140,000 homes lost power.")).toHaveLength(1);
  expect(faults("More than 300 were hurt in the quake.", "The quake hurt 312 people.")).toEqual([]);
});

test("a denied figure is no support", () => {
  expect(faults("ARR is $6M.", "We have not yet reached $6M in ARR.")).toHaveLength(1);
});
