import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addOpinions, indexSources, InputError, labelledText, LABELS } from "..";
import { check } from "./testing/company";
import { HARMLESS, HIGH_STAKES, LABELLED } from "./testing/corpus";

const INTERACTION = "Ibuprofen interacts with warfarin.";

describe("a high-stakes statement", () => {
  test.each([
    ["external", true],
    ["confidential", true],
    ["internal", false],
  ])("passes, and for an %s draft blocks: %s", (audience, blocks_publish) => {
    expect(check(INTERACTION, { audience })).toMatchObject({
      pass: true,
      fails: 0,
      blocks_publish,
      extractions: [{ type: "statement", verdict: "PASS", value: "Ibuprofen interacts with warfarin", line: 1 }],
    });
  });

  test("keeps its label when the ground truth or a source agrees", () => {
    expect(check("The starting dose of metformin is 500 mg.").extractions).toMatchObject([
      { match: "ground_truth_direct", label: "VERIFY_REQUIRED" },
    ]);
    const sources = indexSources([{ name: "leaflet.md", text: INTERACTION }]);
    expect(check(INTERACTION, { sources }).blocks_publish).toBe(true);
  });

  test("leaves the company's own figure beside it a fact", () => {
    for (const claim of ["GDPR requires consent", "our supplement cures insomnia"])
      expect(check(`We serve 37 customers, and ${claim}.`).extractions).toMatchObject([
        { value: "37", label: "FACT" },
        { type: "statement", label: "VERIFY_REQUIRED" },
      ]);
  });
});

test("a superlative is a note, and does not block", () => {
  expect(check("We are the only vendor with 37 customers.")).toMatchObject({
    blocks_publish: false,
    extractions: [{ value: "We are the only vendor", notes: [{ kind: "superlative" }] }, { label: "FACT" }],
  });
});

test("a statement that a source makes is a fact, unless that source is internal", () => {
  const text = "Experts agree that automation pays.";
  const labelWith = (internal) =>
    check(text, { sources: indexSources([{ name: "a.md", text, internal }]) }).extractions[0].label;
  expect([labelWith(false), labelWith(true)]).toEqual(["FACT", "UNCERTAIN"]);
});

test("no label of an external draft reveals an internal value", () => {
  expect(JSON.stringify(check("[FACT] Our cash balance is $9M, the highest ever."))).not.toMatch(/2\.17|2170/);
});

test.each([
  ["false_specificity", "Our churn is 2.37%."],
  ["confident_citation", "In Harlow v. Denby, the court held that such clauses are void."],
  ["version_conflation", "React 18 introduced automatic batching."],
  ["entity_substitution", "Our CEO is Inez Abarra."],
  ["temporal_confusion", "Our ARR is $1.6M."],
  ["api_fabrication", "The `fetchAll()` method accepts a timeout."],
  ["regulatory_inflation", "GDPR requires every company to hire a privacy officer."],
  ["consensus_fabrication", "Experts agree that automation pays."],
  ["geographic_error", "HIPAA applies to clinics worldwide."],
])("signature %s: %s", (signature, text) => {
  expect(check(text).extractions.map((claim) => claim.signature)).toContain(signature);
});

test("confidence bands have defaults, and can be set for a domain", () => {
  const bandOf = (text, bands) => check(text, { bands }).extractions[0].confidence;
  const api = "Django supports async views.";
  expect(bandOf(api)).toEqual({ min: 70, max: 85, flag: "Check the official docs" });
  expect(bandOf("We run 14 depots.")).toEqual({ min: 40, max: 60, flag: "Treat as uncertain" });
  expect(bandOf("We serve 37 customers.")).toBeNull();
  expect(bandOf(api, { software: { technical: { min: 30, max: 50 } } })).toMatchObject({ flag: "Treat as uncertain" });
});

test("the model's cutoff decides what it could have known", () => {
  const labelWith = (modelCutoff) =>
    check("The port strike ended in March 2026.", { modelCutoff }).extractions[0].label;
  expect([labelWith("2026-01-31"), labelWith("2026-06-30")]).toEqual(["OUTSIDE_TRAINING", "UNCERTAIN"]);
  expect(() => labelWith("spring")).toThrow(InputError);
});

describe("gates", () => {
  const sources = indexSources([{ name: "brief.md", text: "See Harlow v. Denby, at https://courts.example/harlow." }]);
  test.each([
    [1, "passed", "We serve 37 customers.", "37"],
    [1, "failed", "[FACT] We serve 37 customers. Our ARR is $3.2M.", "$3.2M"],
    [2, "failed", "It was decided in Okafor v Brightline.", "Okafor v Brightline"],
    [2, "failed", "According to Gartner, 61% of warehouses lack staff.", "Gartner"],
    [2, "passed", "It was decided in Okafor v Brightline (unverified).", "Okafor v Brightline"],
    [2, "passed", "The court followed Harlow v Denby.", "Harlow v Denby"],
    [3, "passed", INTERACTION, "Ibuprofen interacts with warfarin"],
    [3, "failed", `[FACT] ${INTERACTION}`, "Ibuprofen interacts with warfarin"],
    [4, "passed", "The port strike ended in March 2026.", "March 2026"],
    [4, "failed", "[UNCERTAIN] The port strike ended in March 2026.", "March 2026"],
    [5, "passed", "See [prices](https://www.fernhill.example/pricing/).", "https://www.fernhill.example/pricing/"],
    [5, "passed", "See https://courts.example/harlow.", "https://courts.example/harlow"],
    [5, "failed", "See https://fernhill.example/study.", "https://fernhill.example/study"],
    [6, "passed", "Our CEO is Ines Abara.", "Ines Abara"],
    [6, "failed", "Our CEO is Inez Abarra.", "Inez Abarra"],
    [7, "passed", "In the EU, GDPR requires consent.", "GDPR"],
    [7, "failed", "It is illegal to record a call.", "is illegal"],
    [8, "passed", "Django 4.1 supports async views.", "Django 4.1"],
    [8, "failed", "Django supports async views.", "Django supports"],
  ])("gate %i %s: %s", (id, status, text, value) => {
    expect(check(text, { sources, aboutSources: false }).gates[id - 1]).toMatchObject({
      id,
      status,
      blocks: false,
      spans: [{ value }],
    });
  });

  test("none applies to a text with no claims", () => {
    expect(check("Hello there.").gates.map(({ status }) => status)).toEqual(Array(8).fill("not_applicable"));
  });

  test("an unknown link blocks generated text only, and not when the brief gave it", () => {
    const text = "Sign up at https://events.example/dock.";
    expect(check(text).blocks_publish).toBe(false);
    expect(check(text, { generated: { brief: "Link to events.example/dock" } }).blocks_publish).toBe(false);
    const report = check(text, { generated: { brief: "Invite people" } });
    expect(report).toMatchObject({ blocks_publish: true, extractions: [{ type: "url", verdict: "FAIL" }] });
    expect(report.gates[4].blocks).toBe(true);
  });
});

describe("text that arrives labelled", () => {
  test.each([
    ["[FACT] We serve 37 customers.", "FACT", false],
    ["We serve 37 customers [FACT].", "FACT", false],
    ["[FACT] We run 14 depots.", "OUTSIDE_TRAINING", true],
    ["**[FACT]** Robots never break.", "UNCERTAIN", true],
    ["[VERIFY REQUIRED] We serve 37 customers.", "VERIFY_REQUIRED", false],
  ])("%s", (text, label, disputed) => {
    expect(check(text).extractions).toMatchObject([{ label, notes: disputed ? [{ kind: "unsupported_label" }] : [] }]);
  });

  test("may put each label after its sentence", () => {
    const { extractions } = check("We serve 37 customers. [FACT] We run 14 depots. [UNCERTAIN]");
    expect(extractions.map((claim) => claim.marked_as)).toEqual(["FACT", "UNCERTAIN"]);
  });
});

describe("the labelled export", () => {
  const exported = (text) => labelledText(text, check(text));

  test("puts each sentence's most cautious label before it, and keeps the Markdown", () => {
    expect(
      exported("# News\r\n\r\n- We serve 37 customers. Hello!\r\n- [FACT] We serve 37 customers with $5M in ARR."),
    ).toBe(
      "# News\r\n\r\n- [FACT] We serve 37 customers. Hello!\r\n- [VERIFY_REQUIRED] We serve 37 customers with $5M in ARR.",
    );
  });

  test("checks to the same labels, and exports to itself", () => {
    const sentences = [...Object.values(HIGH_STAKES), ...Object.values(LABELLED), HARMLESS].flat();
    const labelsOf = (text) => check(text).extractions.map(({ value, label }) => [value, label]);
    const drafts = fc
      .array(fc.constantFrom(...sentences), { minLength: 1, maxLength: 5 })
      .map((some) => some.join("\n\n"));
    fc.assert(
      fc.property(drafts, (text) => {
        const once = exported(text);
        expect(exported(once)).toBe(once);
        expect(labelsOf(once)).toEqual(labelsOf(text));
      }),
      { seed: 5, numRuns: 150 },
    );
  }, 60_000);
});

describe("a model's opinions", () => {
  const text = `Our ARR is $5M. We serve 37 customers. ${INTERACTION} Water is wet.`;
  const on = (words, label, more) => {
    const start = text.indexOf(words);
    return { start, end: start + words.length, label, reason: "It says so.", ...more };
  };

  test.each(LABELS)("of %s never lower a label, change a verdict or touch the report given", (label) => {
    const before = check(text);
    const after = addOpinions(text, before, [on(text, label)]);
    expect(before).toEqual(check(text));
    expect(after).toMatchObject({ fails: 1, blocks_publish: true });
    expect(after.extractions.map((claim) => claim.label)).toEqual(["VERIFY_REQUIRED", label, "VERIFY_REQUIRED"]);
  });

  test("add common knowledge, unless that domain's band asks for caution", () => {
    const added = (bands) => addOpinions(text, check(text), [on("Water is wet", "FACT")], bands).extractions.at(-1);
    expect(added()).toMatchObject({ type: "statement", label: "FACT", verify_with: null, line: 1 });
    expect(added({ general: { general: { min: 60, max: 80 } } }).label).toBe("UNCERTAIN");
  });

  test("can hold a draft, and cannot supply a link", () => {
    const opinion = { start: 0, end: 5, label: "VERIFY_REQUIRED", reason: "Risky.", verify_with: "https://a.example" };
    const report = addOpinions("Water is wet.", check("Water is wet."), [opinion]);
    expect(report).toMatchObject({ pass: true, blocks_publish: true });
    expect(report.gates[2].status).toBe("passed");
    expect(report.extractions[0].verify_with).not.toContain("example");
  });
});
