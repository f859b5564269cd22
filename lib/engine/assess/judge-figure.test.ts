import { describe, expect, test } from "vitest";
import { check, expectFail, expectPass, failures, SAMPLE } from "../testing/sample";

describe("a figure is checked against the fact it is about", () => {
  const options = {
    truth: { static: { arr_goal: "$8M" }, dynamic: { current_arr: "$5M", pipeline: "$12M", client_count: 3 } },
  };

  test.each(["Three customers bring $5M in ARR.", "Our goal is $8M ARR."])("%s", (text) =>
    expectPass(text, "ground_truth_direct", options),
  );

  test.each([
    ["ARR is $12M.", "$12M", "contradicts", "ARR is $5M."],
    ["We hit $8M ARR.", "$8M", "anti_fact", "We hit $5M ARR."],
    ["Five customers use us.", "Five", "contradicts", "Three customers use us."],
  ])("%s", (text, value, reason, fixed) => expectFail(text, value, reason, fixed, options));

  test.each([
    ["We are a team of 800.", "800", { client_count: 800, headcount: 10 }],
    ["Our $17M Series A paid for it.", "$17M", { total_funding: "$17M", series_a_amount: "$14M" }],
    ["Our lowest APR was 7% in May.", "7%", { lowest_apr: { history: [{ as_of: "2026-05-01", value: "6%" }] } }],
    ["We run 20 clinics.", "20", { numberOfClinics: 14, timeToHire: 20 }],
  ])("another fact's value does not outweigh the fact that is named: %s", (text, value, dynamic) =>
    expectFail(text, value, "contradicts", undefined, { truth: { dynamic } }),
  );

  test("revenue's growth is not recurring revenue's", () => {
    const history = (before, after) => ({
      history: [
        { period: "Q2 2026", value: before },
        { period: "Q3 2026", value: after },
      ],
    });
    const truth = { dynamic: { revenue: history("$1M", "$1.2M"), arr: history("$4M", "$4.4M") } };
    expectFail("Revenue grew 10% in Q3.", "10%", "contradicts", "Revenue grew 20% in Q3.", { truth });
  });

  test("the fix says where the wrong figure came from", () => {
    expect(failures("ARR is $12M.", options)[0].suggested_fix).toContain("$12M is the figure for pipeline");
  });

  test.each([
    ["We have 37 offices.", "37"],
    ["We spent $5M on marketing.", "$5M"],
    ["Our valuation is $3.2M.", "$3.2M"],
    ["Net margin is 41.6%.", "41.6%"],
    ["We filed 112 patents.", "112"],
    ["We now look after 112 stables.", "112"],
    ["We opened two showrooms.", "two"],
    ["Operating profit for 2025 was $5M.", "$5M"],
    ["Our renewal rate has settled at 41.6%.", "41.6%"],
    ["Cratemoor has 37 customers.", "37"],
    ["Employee churn is 2.1%.", "2.1%"],
    ["We signed 37 new customers last month.", "37"],
    ["Our founder's posts reached 450,000 people.", "450,000"],
  ])("an equal value is no support for another subject: %s", (text, value) => expectFail(text, value, "unverified"));
});

describe("arithmetic on two facts just stated", () => {
  const options = {
    truth: {
      dynamic: { vans: 60, electric_vans: 39, recycled_share: "91%", summer_price: "$980", winter_price: "$540" },
    },
  };

  test.each([
    "We run 60 vans, and 39 are electric. That is 65% of the fleet.",
    "The winter price is $540 and the summer price $980, a difference of $440.",
    "We recycle 91%. That leaves 9%.",
  ])("%s", (text) => expectPass(text, "derived", options));

  test.each([
    ["We run 60 vans, and 39 are electric. That is 75% of the fleet.", "75%"],
    ["We run 60 vans, and 39 are electric. Drivers prefer them by 65%.", "65%"],
  ])("%s", (text, value) => expectFail(text, value, "unverified", undefined, options));
});

test("a number that a key uses as a name picks out its fact", () => {
  const options = {
    truth: { static: { rateTwoMovers: "$169", rateThreeMovers: "$229", top_10_customers_share: "40%" } },
  };
  expectPass("Two movers cost $169, and three movers $229.", "ground_truth_direct", options);
  expectFail("The rate for two movers is $229.", "$229", "contradicts", "The rate for two movers is $169.", options);
  expectFail("We have 10 customers.", "10", "unverified", undefined, options);
});

describe("passes", () => {
  test.each([
    "ARR is $3,200,000.",
    "Annual recurring revenue stands at 3.2 million dollars.",
    "We are a team of 24.",
    "We employ twenty-four people.",
    "37 logos trust us.",
    "We run 112 cold storage sites.",
    "Revenue was $740K in Q3.",
    "Last quarter, revenue came to $740K.",
    "A year ago, ARR was $1.6M.",
    "ARR is $3.2M, up from $1.6M a year ago.",
    "Contracts run from $60K to $240K a year.",
    "Starter is $49 a month.",
    "We are rated 4.7/5 on G2.",
    "We had 8,200 newsletter subscribers in June.",
    "We raised a $14M Series A in June 2025.",
    "| Metric | Q2 | Q3 |\n|---|---|---|\n| Revenue | $800K | $740K |",
    "| $K | Q2 | Q3 |\n|---|---|---|\n| Revenue | 800 | 740 |",
    "- ARR: $3.2M\n- Pipeline: $5M",
    "## Pipeline\n\nIt now stands at $5M.",
    "Shipping is free over $400.",
  ])("directly: %s", (text) => expectPass(text, "ground_truth_direct"));

  test.each([
    "ARR is $3.25M.",
    "We have 36 customers.",
    "We sort 187k parcels a month.",
    "We sort 187,000 parcels a month.",
    "Gross margin is 42%.",
    "ARR is about $3M.",
    "We have nearly 40 customers.",
    "We have 30+ customers.",
    "Churn is under 3%.",
    "We have dozens of customers.",
  ])("within tolerance: %s", (text) => expectPass(text, "within_tolerance"));

  test.each([
    "ARR doubled in a year.",
    "ARR grew 100% year over year.",
    "Revenue fell 7.5% in Q3.",
    "Revenue was down $60K on Q2.",
    "Churn improved by 1.4 points.",
    "Churn fell 140 basis points in a year.",
    "Revenue for the first half was $1.41M.",
    "We are 53% of the way to our ARR goal.",
    "ARR is $2.8M short of the goal.",
    "Starter costs $588 a year.",
    "We sell two products.",
    "Tarnwick is five years old.",
    "Dock Summit is 56 days away.",
    "A pick takes 1.5 minutes on average.",
  ])("by arithmetic, with its formula: %s", (text) => {
    expectPass(text, "derived");
    expect(check(text).extractions.find(({ match }) => match === "derived").formula).toBeTruthy();
  });

  test.each([
    "We aim for $6M in ARR.",
    "We are not yet at $6M ARR.",
    "Our $6M ARR goal is in sight.",
    "We have 37 customers, not 50.",
    "Next stop: $6M in ARR.",
    "We hope to reach $9M ARR one day.",
  ])("as a goal, or denied: %s", (text) => expectPass(text));

  test.each([
    "According to Gartner, 60% of warehouses are short of staff.",
    "Warehouse churn averages 9% ([report](https://example.org/churn)).",
    "Two in five pickers quit each year.[^1]\n\n[^1]: Halden Institute, Labour Survey",
    "Over the next five years, that will change.",
    "It all began in 2008.",
  ])("as a safe pattern: %s", (text) => expectPass(text, "safe_pattern"));

  test.each([
    "3 lessons from the year",
    "1. Plan\n2. Build",
    "One of the best days since day one, 24/7.",
    "We sell B2B to the Fortune 500.",
    "Call +1 (312) 555-0148.",
    "See https://example.org/2026/41 or `limit = 500`.",
    "Join a 20-minute call on Tuesday at 3pm.",
    "You have 5+ years of experience.",
    "Send us your 3 worst aisles.",
    "Imagine you had 1,000 robots.",
    "Hi {{first_name}},",
    'They call it "the work that nobody sees".',
    "LEEDS, December 15, 2026 – News follows.",
  ])("as no claim: %s", (text) => expectPass(text));
});

describe("failures, and their fixes in the writer's format", () => {
  test.each([
    ["ARR is $5 million.", "$5 million", "contradicts", "ARR is $3.2 million."],
    ["ARR is $5,000,000.", "$5,000,000", "contradicts", "ARR is $3,200,000."],
    ["ARR is €3.2M.", "€3.2M", "contradicts", "ARR is $3.2M."],
    ["ARR is $3.3M.", "$3.3M", "contradicts", "ARR is $3.2M."],
    ["Gross margin is 41 percent.", "41 percent", "contradicts", "Gross margin is 41.6 percent."],
    ["We have over 40 customers.", "40", "contradicts", "We have over 37 customers."],
    ["We have hundreds of customers.", "hundreds of", "contradicts", "We have 37 customers."],
    ["We sell three products.", "three", "contradicts", "We sell two products."],
    ["Starter is $50 a month.", "$50", "contradicts", "Starter is $49 a month."],
    ["Shipping is free over $300.", "$300", "contradicts", "Shipping is free over $400."],
    ["Revenue was $800K in Q3.", "$800K", "contradicts", "Revenue was $740K in Q3."],
    ["We sort 187,300 parcels a day.", "187,300", "contradicts", undefined],
    ["Revenue rose 7.5% in Q3.", "rose 7.5%", "contradicts", "Revenue fell 7.5% in Q3."],
    ["Churn rose to 2.1%.", "rose to 2.1%", "contradicts", "Churn fell to 2.1%."],
    ["ARR grew 60% year over year.", "60%", "contradicts", "ARR grew 100% year over year."],
    ["ARR tripled in a year.", "tripled", "contradicts", "ARR doubled in a year."],
    ["Our ARR goal is $7M.", "$7M", "contradicts", "Our ARR goal is $6M."],
    ["ARR is not $3.2M.", "$3.2M", "contradicts", null],
    ["According to TechCrunch, our ARR is $4M.", "$4M", "contradicts", "According to TechCrunch, our ARR is $3.2M."],
    ["We have 38 customers.", "38", "anti_fact", "We have 37 customers."],
    ["ARR has passed $6M.", "$6M", "anti_fact", "ARR has passed $3.2M."],
    ["We hit our $6M ARR goal.", "$6M", "anti_fact", null],
    ["We didn't expect it, but ARR is $9M.", "$9M", "anti_fact", "We didn't expect it, but ARR is $3.2M."],
    ["We could not have reached $6M ARR without you.", "$6M", "anti_fact", undefined],
    ["We want to thank the 50 customers who trust us.", "50", "anti_fact", undefined],
    ["We're not slowing down at $6M ARR.", "$6M", "anti_fact", undefined],
    ["ARR is $1.6M.", "$1.6M", "stale", "ARR is $3.2M."],
    ["We have 8,200 newsletter subscribers.", "8,200", "stale", null],
    ["We hold $2.1M in cash.", "$2.1M", "internal_only", null],
    ["We hold about $2M in the bank.", "$2M", "internal_only", null],
    ["Studies show 73% of picks are late.", "73%", "unverified", null],
    ["Revenue was $900K in Q3 2024.", "$900K", "unverified", null],
    ["We shipped 1,23,4 robots.", "1,23,4", "unverified", null],
    ["We grew [DATA NEEDED] last year.", "[DATA NEEDED]", "placeholder", null],
    ["Churn is XX% now.", "XX", "placeholder", null],
    ["Warehouse bosses love us.", "Warehouse bosses", "off_limits", "Operations leaders love us."],
  ])("%s", (text, value, reason, fixed) => expectFail(text, value, reason, fixed));
});

describe("notes", () => {
  test.each([
    ["ARR is $3.25M.", "within_tolerance"],
    ["We run over 10 cold storage sites.", "loose_bound"],
    ["We have nearly 38 customers.", "leans_on_target"],
    ["Gartner says 60% of warehouses are short of staff.", "unopened_citation"],
  ])("%s", (text, kind) => {
    const report = check(text);
    expect(report.pass).toBe(true);
    expect(report.extractions.flatMap(({ notes }) => notes.map((note) => note.kind))).toContain(kind);
  });

  test("a goal that has been reached passes, and tells of the clash", () => {
    const truth = { ...SAMPLE, dynamic: { current_arr: "$6M" } };
    const [found] = check("We hit $6M in ARR.", { truth }).extractions;
    expect([found.verdict, found.notes[0].kind]).toEqual(["PASS", "goal_reached"]);
  });
});

describe("audiences", () => {
  test.each([
    ["external", "We hold $2.1M in cash.", true],
    ["confidential", "We hold $2.1M in cash.", false],
    ["confidential", "ARR is $5M.", true],
    ["internal", "ARR is $5M.", false],
  ])("%s: %s", (audience, text, blocked) => expect(check(text, { audience }).blocks_publish).toBe(blocked));

  test("a failing internal draft carries a flag that lists its failures", () => {
    expect(check("ARR is $5M.", { audience: "internal" }).flag).toMatch(/^⚠️ flagged.*"\$5M"/s);
  });

  test.each(["We hold $9M in cash.", "We hold over $1M in cash.", "ARR is $2M.", "Cash fell by half."])(
    "no report on an external draft shows an internal value: %s",
    (text) => {
      expect(JSON.stringify(check(text))).not.toMatch(/2\.1M|2,?100,?000/);
    },
  );
});

test("a link names the fact for an unverified claim, and the ordinary comparison runs", () => {
  const linked = (text) => check(text, { links: [{ start: 0, end: 2, fact: "client_count" }] }).extractions[0];
  expect(linked("37 wombats agree.").match).toBe("ground_truth_direct");
  expect(linked("90 wombats agree.")).toMatchObject({ reason: "contradicts", replacement: "37" });
  expect(linked("37 employees agree.").reason).toBe("contradicts");
});

test("with nothing on file, claims are still extracted", () => {
  expect(failures("ARR is $5M.", { truth: {} })).toMatchObject([
    { type: "dollar_amount", parsed: { value: 5e6, currency: "USD" }, reason: "unverified" },
  ]);
});

test("a later verb's year does not date a figure, whatever times follow it", () => {
  expectPass("We have 37 customers and opened in 2021 then in 2023.", "ground_truth_direct");
});

test("a figure under a heading for gaps is one, whatever else its cell says", () => {
  expectPass("| Metric | Gap |\n|---|---|\n| ARR | $2.8M below |", "derived");
});

test('"for the quarter" is the quarter that the sentence before is about', () => {
  expectPass("Q3 was slower than Q2. Revenue for the quarter was $740K.");
  expectFail("Q3 was slower than Q2. Revenue for the quarter was $800K.", "$800K", "contradicts");
  expectPass("Q3 was slow. Revenue in the quarter before was $800K.");
});

test.each([
  ["Newsletter 9400", "9400"],
  ["07 Trucks left today.", "07"],
  ["We opened a second site, and waste fell by a third.", "a third"],
])("%s only looks like a label or an ordinal", (text, value) => {
  expect(failures(text).map((found) => found.value)).toEqual([value]);
});
