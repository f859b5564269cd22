import fc from "fast-check";
import { expect, test } from "vitest";
import { checkDraft, indexTruth, parseTruth } from "@/lib/engine";
import { applyPatch, patchFor } from "./report-patch";

const truth = indexTruth(parseTruth({ dynamic: { current_arr: "$3.2M", client_count: 37, headcount: 24 } }));
const check = (text) => checkDraft(text, { truth, asOf: "2026-12-15" });

test("only the claims that an edit changed are sent", () => {
  const earlier = check("ARR is $3.2M.\n\nWe have 37 customers.\n\nOur headcount is 24.").extractions;
  const report = check("ARR is $3.2M.\n\nHello.\n\nWe now have 45 customers.\n\nOur headcount is 24.");
  const patch = patchFor(report, earlier);
  expect(patch.report.extractions.map(({ value }) => value)).toEqual(["45"]);
  expect(applyPatch(patch, earlier)).toEqual(report);
});

test("a patch gives back the whole report, whatever came before it", () => {
  const piece = fc.constantFrom("ARR is $3.2M. ", "ARR is $5M. ", "We have 37 customers. ", "It was 24. ", "\n", "So ");
  const draft = fc.array(piece).map((pieces) => `${pieces.join("")}Thanks.`);
  fc.assert(
    fc.property(draft, draft, (before, after) => {
      const [{ extractions }, report] = [check(before), check(after)];
      expect(applyPatch(structuredClone(patchFor(report, extractions)), extractions)).toEqual(report);
    }),
  );
});
