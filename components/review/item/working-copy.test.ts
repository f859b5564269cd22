import { expect, it } from "vitest";
import { checkDraft, indexTruth, parseTruth } from "@/lib/engine";
import { concernsOf, passageOf, withOverride, withText } from "./working-copy";

const truth = indexTruth(
  parseTruth({ static: { named_clients_internal_only: ["Marlow Foods"] }, dynamic: { current_arr: "$3.2M" } }),
);
const check = (text: string) => checkDraft(text, { truth, asOf: "2026-10-15" });
const copyOf = (text: string) => ({ text, overrides: [], report: check(text) });

it("puts a leak ahead of the other failures", () => {
  const concerns = concernsOf(copyOf("Our ARR is $5M. Our newest customer is Marlow Foods."));
  expect(concerns.map(({ claim }) => claim.value)).toEqual(["Marlow Foods", "$5M"]);
});

it("keeps an override through an edit elsewhere, and drops it when its own words change", () => {
  const copy = copyOf("Hello. Our ARR is $5M.");
  const overridden = withOverride(copy, concernsOf(copy)[0].claim, "Signed today.");
  const statesAfter = (text: string) =>
    concernsOf({ ...withText(overridden, text), report: check(text) }).map(({ state }) => state);

  expect(statesAfter("Good morning to you all. Our ARR is $5M.")).toEqual(["overridden"]);
  expect(statesAfter("Hello. Our ARR is $6M.")).toEqual(["open"]);
  expect(statesAfter("Hello. Our ARR is $5M. Yes, our ARR is $5M.")).toEqual(["overridden", "open"]);
});

it("offers the claim's own sentence for editing, though another reads the same", () => {
  const { text, report } = copyOf("Our ARR is $5M. Hello. Our ARR is $5M.");
  expect(passageOf(text, report.extractions[1])).toEqual({ start: 23, end: 38 });
});

it("offers the claim's line where the sentence is not quoted as written", () => {
  const { text, report } = copyOf("Hello.\n\nOur **ARR** is $5M.\n\nBye.");
  const { start, end } = passageOf(text, { ...report.extractions[0], context: "Our ARR is $5M." });
  expect(text.slice(start, end)).toBe("Our **ARR** is $5M.");
});
