import { z } from "zod";
import { hasModelKey } from "@/lib/model";
import { defineVerb } from "../core";
import { modelSettings } from "./model-settings";

/** The settings, and whether the server has a key. The key itself never leaves the environment. */
export const getModelSettings = defineVerb({
  permission: "settings.read",
  input: z.void(),
  run: async ({ db }) => ({ connected: hasModelKey(), settings: await modelSettings.read(db) }),
});
