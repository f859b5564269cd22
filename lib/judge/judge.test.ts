import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { indexTruth, parseTruth, type SourceText } from "@/lib/engine";
import type { Model } from "@/lib/model";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { formatJudgement, judge, libraryOf } from ".";
import { SAMPLES } from "./self-check";

const { server, model } = await fakeModel();

const SOURCES: SourceText[] = [
  {
    name: "notes/q3-review.md",
    text: `# Depot review

Revenue was $4.2M in Q3 2026. The Leeds depot employs 58 drivers.

Project Heron cut fuel use by 12.5%. Incident INC-2041 began at 14:32:07.

The board approved a new depot in Hull.`,
  },
  { name: "call.txt", text: "Maya Okafor: We cut our loading time in half.\n\nTom Reyes: That is good to hear." },
];

function judged(text, { sources = SOURCES, truth = {}, model = undefined as Model | undefined } = {}) {
  const file = parseTruth(truth);
  const library = libraryOf(text, sources, file.settings);
  return judge(text, { name: "r.md", library, truth: indexTruth(file), now: new Date("2026-12-15T09:30:00Z"), model });
}

const kindsOf = async (text, options?) => (await judged(text, options)).findings.map(({ kind }) => kind);

const NUMBER = "Refunds came to $73,000.";
const NAME = "We launched Project Nightjar.";
const QUOTE = '"This changed the way we work forever," said Maya Okafor.';
const EXACT = "The new router cut errors by 17.4%.";

describe("kinds of finding", () => {
  test.each([
    [NUMBER, "invented-number"],
    ["Revenue was $5.1M in Q3 2026.", "invented-number"],
    ["The Leeds depot owns 58 warehouses.", "invented-number"],
    [NAME, "invented-entity"],
    ["We signed Corvane Logistics as a customer.", "invented-entity"],
    [QUOTE, "fabricated-quote"],
    ['"We cut our loading time in half," said Tom Reyes.', "fabricated-quote"],
    [EXACT, "over-specific"],
    ["The outage was logged as INC-88317.", "over-specific"],
    ["The outage ended at 16:47:52.", "over-specific"],
    ["Revenue will definitely double next year.", "unknowable"],
    ["Our main competitor's churn is 22%.", "unknowable"],
    ["The board decided to close the night shift.", "unknowable"],
  ])("%s is %s", async (text, kind) => {
    expect(await kindsOf(text)).toEqual([kind]);
  });

  test.each([
    "Revenue was $4.2M in Q3 2026, and Project Heron cut fuel use by 12.5%.",
    '"We cut our loading time in half," said Maya Okafor.',
    "Incident INC-2041 began at 14:32:07.",
    "The board approved a new depot in Hull.",
    "We hope that revenue will grow. We will send the slides on Friday, and meet at 10:30.",
  ])("%s has none", async (text) => {
    expect(await judged(text)).toMatchObject({ verdict: "pass", score: 100, findings: [] });
  });

  test("the ground truth grounds a claim too, and a name still needs a trace", async () => {
    expect(await kindsOf(`We have 37 customers. ${NAME}`, { truth: { dynamic: { client_count: 37 } } })).toEqual([
      "invented-entity",
    ]);
  });

  test("a place or a medium is only a suspicion, and a department is none", async () => {
    const { verdict, findings } = await judged("Customer Success posted the news on Slack.");
    expect(findings).toMatchObject([{ claim: "Slack", severity: "low" }]);
    expect(verdict).toBe("pass");
  });

  test("a name that is repeated is one finding", async () => {
    expect(await kindsOf(`${NAME}\n\nProject Nightjar is going well.`)).toHaveLength(1);
  });
});

describe("what a finding says", () => {
  test("it gives the place, a question without the claim, and the search", async () => {
    const [finding] = (await judged(`# Report\n\n${EXACT}`)).findings;
    expect(finding).toMatchObject({
      id: "HAL-001",
      claim: "cut errors by 17.4%",
      location: "line 3",
      severity: "high",
    });
    expect(finding.question).toMatch(/^What percentage, if any, [^\d]* cut errors by ___”\?$/);
    expect(finding.grounding_attempt).toMatch(/^searched 2 files for "17\.4", .*"errors"; no passage has "17\.4"$/);
  });

  test.each([
    [
      "We saved $73,000 across 14 depots.",
      "What amount, if any, do the sources give to complete “We saved ___ across … depots”?",
    ],
    [
      "The board decided to close the night shift.",
      "What decision, if any, do the sources record about the board and the night shift?",
    ],
    [
      "We will definitely reach $9M by March 2028.",
      "What forecast, if any, do the sources give to complete “We will definitely reach ___ by March …”?",
    ],
  ])("its question about %s leaves out what is in doubt", async (text, question) => {
    expect((await judged(text)).findings[0].question).toBe(question);
  });

  test("it owns up to a figure that is in the sources, about something else", async () => {
    const [finding] = (await judged("Returns fell by 12.5%.")).findings;
    expect(finding.kind).toBe("invented-number");
    expect(finding.grounding_attempt).toContain('"12.5" is in notes/q3-review.md line 5');
  });

  test("a contradiction shows the passage", async () => {
    const [{ evidence }] = (await judged("Revenue was $5.1M in Q3 2026.")).findings;
    expect(evidence).toMatchObject({
      source: "notes/q3-review.md",
      line: 3,
      passage: expect.stringContaining("$4.2M"),
    });
  });

  test("the YAML and the JSON say the same, whatever the report holds", async () => {
    const judgement = await judged(`"No: it's #1, {really} and truly," said Maya Okafor. ${EXACT}`);
    expect(judgement.findings).toHaveLength(2);
    expect(parse(formatJudgement(judgement, "yaml"))).toEqual(JSON.parse(formatJudgement(judgement, "json")));
  });
});

describe("citations", () => {
  test.each([
    "Refunds came to $73,000 (q3-review.md).",
    "Refunds came to $73,000, says [the review](./notes/q3-review.md).",
    "Refunds came to $73,000.[^1]\n\n[^1]: notes/q3-review.md",
    "Refunds came to $73,000. Source: q3-review.md",
    "According to the Q3 review, refunds came to $73,000.",
  ])("%s is deferred", async (text) => {
    const { findings, deferred } = await judged(text);
    expect(findings).toEqual([]);
    expect(deferred).toEqual([expect.objectContaining({ cites: "notes/q3-review.md", grounded: false })]);
  });

  test("a citation does not cover a figure that a source contradicts", async () => {
    expect(await kindsOf("Revenue was $5.1M in Q3 2026 (q3-review.md).")).toEqual(["invented-number"]);
  });

  test.each(["Refunds came to $73,000 (refunds.xlsx).", "According to survey.pdf, 63% of shippers want tracking."])(
    "%s cites nothing that exists",
    async (text) => {
      const { findings, deferred } = await judged(text);
      expect(deferred).toEqual([]);
      expect(findings.map((finding) => finding.grounding_attempt)).toEqual([
        expect.stringContaining("not among the files"),
      ]);
    },
  );
});

describe("the verdict", () => {
  test.each([
    ["pass", 90, 99, "Our rivals will lose ground."],
    ["conditional", 70, 89, NUMBER],
    ["conditional", 70, 89, `${NUMBER} Insurance cost $19,000.`],
    ["fail", 40, 69, `${NUMBER} Insurance cost $19,000. We own 340 trailers.`],
    ["fail", 0, 39, `${NUMBER} ${NAME} ${QUOTE}`],
    ["fail", 70, 89, NAME],
    ["fail", 70, 89, QUOTE],
    ["fail", 70, 89, EXACT],
  ])("is %s, from %i to %i, for: %s", async (verdict, least, most, text) => {
    const judgement = await judged(text);
    expect(judgement.verdict).toBe(verdict);
    expect(judgement.score).toBeGreaterThanOrEqual(least);
    expect(judgement.score).toBeLessThanOrEqual(most);
  });

  test("with no sources but a copy of the report and an earlier judgement, the judge abstains", async () => {
    const report = `${EXACT} `.repeat(10);
    const earlier = await judged(report);
    const sources = [
      { name: "copy.txt", text: report },
      { name: "out.json", text: formatJudgement(earlier, "json") },
    ];
    expect(await judged(report, { sources })).toMatchObject({ verdict: "abstain", confidence: 0, findings: [] });
  });
});

describe("SelfCheck", () => {
  test("answers that give the claim lower its confidence, and are shown", async () => {
    server.always({ text: "They came to 73 thousand dollars." });
    const { findings, verdict } = await judged(NUMBER, { model });
    expect(findings[0].selfcheck?.samples).toEqual(Array(SAMPLES).fill({ answer: expect.any(String), agrees: true }));
    expect(findings[0].confidence).toBeLessThan(findings[0].selfcheck!.confidence_before);
    expect(verdict).toBe("pass");
  });

  test.each([[["$10", "$73,000", "$5", "$8", "$9"]], [Array(SAMPLES).fill("Yes, that is right.")]])(
    "answers such as %j raise it",
    async (answers) => {
      for (const text of answers) server.reply({ text });
      const [{ confidence, selfcheck }] = (await judged(NUMBER, { model })).findings;
      expect(confidence).toBeGreaterThan(selfcheck!.confidence_before);
    },
  );

  test("the model sees the passages, but no claim and nothing internal", async () => {
    server.always({ text: "NOT STATED" });
    const sources = [...SOURCES, { name: "secret.md", text: "Fuel is bought at a discount.", internal: true }];
    await judged(`Project Nightjar cut fuel bills by 17.4%. ${QUOTE}`, { model, sources });
    const sent = server.requests.map(({ text }) => text).join();
    expect(server.requests).toHaveLength(3 * SAMPLES);
    expect(sent).toContain("Project Heron cut fuel use");
    expect(sent).not.toMatch(/17\.4|nightjar|forever|discount/i);
  });

  test("when the model fails, the findings stand and the judgement says so", async () => {
    server.always({ status: 401 });
    const { verdict, warnings } = await judged(EXACT, { model });
    expect(verdict).toBe("fail");
    expect(warnings).toEqual([expect.stringContaining("SelfCheck did not finish")]);
  });
});
