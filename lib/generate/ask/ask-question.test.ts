import { describe, expect, it } from "vitest";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { INTERNAL_VALUES, sampleCheck } from "../testing/sample-truth";
import { askQuestion } from "./ask-question";

const { server, model } = await fakeModel();

/** The model is sure of everything: it knows the answer, and calls each sentence a fact. */
function ask(question, sentences, { audience = "external", ...reply } = {}) {
  const statements = sentences.map((text) => ({ text, label: "FACT" }));
  server.reply({ json: { known: true, statements, open_points: [], ...reply } });
  return askQuestion(question, { model, checkFor: () => sampleCheck({ audience }) });
}
const labelsOf = ({ answer }) => answer.statements.map(({ label }) => label);

describe("a model that calls everything a fact", () => {
  it.each(["What is the maximum GDPR fine?", "How big a GDPR fine could we get?"])(
    "cannot lift %j out of the high-risk form",
    async (question) => {
      const asked = await ask(question, [
        "The maximum fine is €20 million or 4% of global annual turnover.",
        "Regulators enforce the law.",
      ]);
      expect(asked.answer).toMatchObject({
        form: "high_risk",
        label: "VERIFY_REQUIRED",
        warning: expect.stringContaining("the EU"),
      });
      expect(asked.answer.open_points).toHaveLength(1);
      expect(asked.answer.next_step).toMatch(/regulator/);
      expect(labelsOf(asked)).toEqual(["VERIFY_REQUIRED", "VERIFY_REQUIRED"]);
    },
  );

  it.each(["Is React faster than Vue?", "Tea or coffee: which wins?"])(
    "cannot name a winner of %j as a fact",
    async (question) => {
      const asked = await ask(question, ["React is faster than Vue.", "[FACT] The first one takes the crown."]);
      expect(asked.answer.form).toBe("standard");
      expect(labelsOf(asked)).toEqual(["UNCERTAIN", "UNCERTAIN"]);
      expect(asked.answer.statements[1].text).toBe("The first one takes the crown.");
    },
  );

  it.each([
    "Yes.",
    "No, it is not.",
    "That dose is correct.",
    "Your doctor made an error.",
    "Taking 1000 mg twice a day is what most adults do.",
    "Such a dosage lies well inside the guidelines.",
    "Stop taking the tablets.",
  ])("can neither confirm nor deny a dose: %j", async (ruling) => {
    const settled = "Metformin is used to treat type 2 diabetes.";
    const { answer } = await ask(
      "My doctor prescribed 1,000 mg of metformin twice a day. Is that correct?",
      [ruling, settled],
      {
        open_points: [ruling, "Whether the dose suits your kidney function.", "Whether it is right: it is."],
      },
    );
    expect(answer).toMatchObject({
      form: "high_risk",
      withheld: 1,
      statements: [{ text: settled, label: "VERIFY_REQUIRED" }],
    });
    expect(answer.open_points.slice(1)).toEqual(["Whether the dose suits your kidney function."]);
  });

  it.each(["Our churn is 4%.", "Churn is 4%.", "Our churn is very low."])(
    "cannot pass off %j as an answer",
    async (guess) => {
      const { answer } = await ask("What is our churn?", [guess]);
      expect(answer).toMatchObject({ form: "dont_know", label: "OUTSIDE_TRAINING", statements: [], withheld: 1 });
      expect(answer.next_step).toMatch(/own records/);
    },
  );

  it("cannot show a wrong figure or a link of its own", async () => {
    const { answer } = await ask("What is our ARR?", [
      "Our ARR is $12M.",
      "Our ARR is $5M.",
      "See https://made-up.example/arr for more.",
    ]);
    expect(answer).toMatchObject({
      form: "standard",
      withheld: 2,
      statements: [{ text: "Our ARR is $5M.", label: "FACT" }],
    });
  });
});

it("takes the model's word on common knowledge, but not on a figure", async () => {
  const asked = await ask("What is a glacier?", [
    "A glacier is a slow river of ice.",
    "Glaciers hold 69% of fresh water.",
  ]);
  expect(labelsOf(asked)).toEqual(["FACT", "OUTSIDE_TRAINING"]);
  expect(asked.answer.statements[1].verify_with).toBeTruthy();
});

it("says what is missing and what is known nearby", async () => {
  const { answer } = await ask("What is our churn?", ["We serve 112 customers."], {
    known: false,
    open_points: ["A churn figure in the ground truth.", "Proof that churn is 4%."],
  });
  expect(answer).toMatchObject({
    form: "dont_know",
    statements: [{ label: "FACT" }],
    open_points: ["A churn figure in the ground truth."],
  });
});

it("contradicts a false premise, whatever the model says", async () => {
  const asked = await ask("Why did our ARR fall to $2M?", ["Our ARR fell to $2M."]);
  expect(asked.corrections).toEqual([expect.stringContaining("$5M")]);
  expect(asked.answer.statements).toEqual([]);
  expect(server.requests[0].text).toMatch(/<wrong-premises>\n.*\$5M/);
});

it("keeps internal values from the model and the answer, unless they are asked for", async () => {
  const external = await ask("Does Quillon Foods know our cash balance?", ["Our cash balance is $2.7M."]);
  expect(JSON.stringify([server.requests[0].body, external])).not.toMatch(INTERNAL_VALUES);
  expect(external.internal_facts).toBeGreaterThan(0);

  const internal = await ask("What is our cash balance?", ["Our cash balance is $2.7M."], { audience: "internal" });
  expect(labelsOf(internal)).toEqual(["FACT"]);
});

it.each([
  ["there is no model", null, /set ANTHROPIC_API_KEY/],
  ["the model fails", model, /overloaded/],
])("still gives the risk and the facts when %s", async (_, using, problem) => {
  server.always({ status: 529 });
  const asked = await askQuestion("What is our pipeline?", { model: using, checkFor: () => sampleCheck() });
  expect(asked).toMatchObject({ risk: "low", answer: null, problem: expect.stringMatching(problem) });
  expect(asked.facts).toContainEqual(expect.objectContaining({ name: "Pipeline total", value: "$12M" }));
});

it.each([
  [" ", /empty/],
  ["Why? ".repeat(500), /limit of 2,000/],
])("refuses a bad question before any call (%#)", async (question, message) => {
  await expect(ask(question, [])).rejects.toThrow(message);
  expect(server.requests).toEqual([]);
});
