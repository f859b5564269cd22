import { z } from "zod";
import { ConflictError, defineVerb } from "../core";
import { applyImport } from "./import/import-plan";
import { planTruthFile } from "./import/plan-truth-file";
import { isSample, SAMPLE_TRUTH } from "./sample";

/** Only into an empty ground truth: invented facts must never mix with real ones. */
export const loadSample = defineVerb({
  permission: "facts.write",
  input: z.void(),
  run: (context) =>
    applyImport(context, { name: "the sample company", reason: "" }, (truth) => {
      if (isSample(truth.file)) return { changes: [] };
      if ([...truth.items.values()].some(({ content }) => content)) {
        throw new ConflictError("The sample company can be loaded only while the ground truth is empty.");
      }
      return planTruthFile(truth, SAMPLE_TRUTH, "replace");
    }),
});
