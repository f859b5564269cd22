import { z } from "zod";
import { DEFAULT_MODEL_NAMES, type ModelNames } from "@/lib/model/model";
import { defineSettings } from "../core";

function modelName(job: string): z.ZodString {
  return z
    .string()
    .trim()
    .regex(/^[\w.:@/-]{1,100}$/, `Name the model for ${job} as its maker does, such as claude-haiku-4-5.`);
}

export interface ModelSettings extends ModelNames {
  trustLinks: boolean;
}

export const modelSettings = defineSettings<ModelSettings>({
  key: "models",
  name: "model",
  schema: z.object({
    writing: modelName("writing"),
    checking: modelName("checking"),
    audit: modelName("audits"),
    trustLinks: z.boolean(),
  }),
  defaults: { ...DEFAULT_MODEL_NAMES, trustLinks: false },
  labels: {
    writing: "Model for writing",
    checking: "Model for checking",
    audit: "Model for audits",
    trustLinks: "Trusting the model's links",
  },
});
