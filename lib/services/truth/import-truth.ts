import { z } from "zod";
import { readTruth } from "@/lib/files/truth/read-truth";
import { defineVerb } from "../core";
import { applyImport, previewOf } from "./import/import-plan";
import { IMPORT_MODES, planTruthFile } from "./import/plan-truth-file";
import { uploadInput } from "./import/upload";
import { loadTruth } from "./load-truth";
import { reasonInput } from "./save-changes";

const fileInput = uploadInput.extend({ mode: z.enum(IMPORT_MODES).default("replace") });

/** What importing a JSON or YAML ground-truth file would change. */
export const previewTruthImport = defineVerb({
  permission: "facts.write",
  input: fileInput,
  async run(context, { name, content, mode }) {
    const truth = await loadTruth(context);
    return previewOf(truth, planTruthFile(truth, readTruth(content, name), mode));
  },
});

export const importTruth = defineVerb({
  permission: "facts.write",
  input: fileInput.extend({ reason: reasonInput, revision: z.string().optional() }),
  async run(context, { content, mode, ...request }) {
    const file = readTruth(content, request.name);
    return applyImport(context, request, (truth) => planTruthFile(truth, file, mode));
  },
});
