import { z } from "zod";
import { BAND_KINDS, DEFAULT_MODEL_CUTOFF, DOMAINS, type BandKind, type Bands } from "@/lib/engine";
import { DEFAULT_MODEL_NAMES, type ModelNames } from "@/lib/model/model";
import { defineSettings } from "../core";

function modelName(job: string): z.ZodString {
  return z
    .string()
    .trim()
    .regex(/^[\w.:@/-]{1,100}$/, `Name the model for ${job} as its maker does, such as claude-haiku-4-5.`);
}

const BAND_ERROR = "A confidence band runs from a lower to a higher percentage, between 0 and 100.";
const percent = z.number(BAND_ERROR).min(0, BAND_ERROR).max(100, BAND_ERROR);
const band = z.object({ min: percent, max: percent }).refine(({ min, max }) => min <= max, BAND_ERROR);

export interface ModelSettings extends ModelNames {
  modelCutoff: string;
  bands: Bands;
  trustLinks: boolean;
}

export const modelSettings = defineSettings<ModelSettings>({
  key: "models",
  name: "model",
  schema: z.object({
    writing: modelName("writing"),
    checking: modelName("checking"),
    audit: modelName("audits"),
    modelCutoff: z.iso.date("Give the cutoff as a date on the calendar."),
    bands: z.partialRecord(z.enum(DOMAINS), z.partialRecord(z.enum(Object.keys(BAND_KINDS) as BandKind[]), band)),
    trustLinks: z.boolean(),
  }),
  defaults: { ...DEFAULT_MODEL_NAMES, modelCutoff: DEFAULT_MODEL_CUTOFF, bands: {}, trustLinks: false },
  labels: {
    writing: "Model for writing",
    checking: "Model for checking",
    audit: "Model for audits",
    modelCutoff: "Knowledge cutoff",
    bands: "Confidence bands",
    trustLinks: "Trusting the model's links",
  },
});
