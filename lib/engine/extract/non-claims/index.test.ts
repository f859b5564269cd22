import { expect, test } from "vitest";
import { phrasings, valuesIn } from "../../testing/reading";

test.each([
  "Step 2 covers billing.",
  "See slides 11–13 and issue #27.",
  "We print in 3D over 5G for a 3PL.",
  "Fortune 500 companies trust our SOC 2 report.",
  "Every tier 1 supplier is audited.",
  "Call (312) 555-0147 or +44 20 7946 0958.",
  "Text 55055 to join.",
  "Visit 410 Wexler Street, Chicago, IL 60607.",
  "Doors open at 9:30 and close at 5 pm.",
  "Version 2.4.1 fixes OPS-2291.",
  "We answer on weekdays from 8 to 6.",
  "4.1 Membership",
  "02 Test your formula in the pack.",
  "Grower bulletin no. 48",
  "Ad 3",
  "We pick up the phone from 9 to 5:30.",
  "Skip to 41:10.",
  "We are one of the few open 24/7 from day one.",
  "One day we will zero in on it, and give 110%.",
])("%s holds no figure", (text) => expect(valuesIn(text)).toEqual([]));

test.each(
  phrasings(
    [500, "On that plan 500 users are included. | For that reason 500 left. | On the web 500 people signed up."],
    [500, "We call 500 new customers daily. | We offer 500 Google Drive templates. | We have over500 sites."],
    [25, "This year 25 new clients joined. | Last week 25 of them left. | At this stage 25 are live."],
    [25, "We hired 25 sharp analysts. | We shipped 25MT. | We run 25 FM stations."],
    [40, "In the top tier 40% renew. | In week 3 we signed 40 clients."],
    [4500, "Active users on iOS 4500. | Users on mobile 4500."],
    [920, "We run 920 Level 2 ports."],
    [110, "Net retention is 110%."],
    [1, "We deliver in one day."],
    [0, "Churn was zero in March."],
    [1e6, "It was downloaded a million times."],
    [NaN, "Growth is 1.2.3 percent. | We have 1,23,4 users."],
  ),
)("%s keeps its %d", (text, value) => expect(valuesIn(text)).toEqual([value]));

test("a score on a weekday is no opening hours", () => {
  expect(valuesIn("They won 12-14 on Friday.")).not.toEqual([]);
});
