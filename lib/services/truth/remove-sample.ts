import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { defineVerb } from "../core";
import { planTruthFile } from "./import/plan-truth-file";
import { SAMPLE_TRUTH } from "./sample";
import { saveChanges } from "./save-changes";
import { slotOf } from "./store/item";

/** Deletes what is left of the sample company. Anything that an admin has added or edited stays. */
export const removeSample = defineVerb({
  permission: "facts.write",
  input: z.void(),
  run: (context) =>
    saveChanges(context, { reason: "Removed the sample company" }, (truth) =>
      planTruthFile(truth, SAMPLE_TRUTH, "merge")
        .changes.filter((sample) => isDeepStrictEqual(sample.content, truth.items.get(slotOf(sample))?.content))
        .map((sample) => ({ ...sample, content: null })),
    ),
});
