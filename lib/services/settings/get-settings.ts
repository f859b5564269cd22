import { z } from "zod";
import { defineVerb } from "../core";
import { checkSettings } from "./check-settings";
import { teamSettings } from "./team-settings";

export const getSettings = defineVerb({
  permission: "settings.read",
  input: z.void(),
  run: async ({ db }) => ({ check: await checkSettings.read(db), team: await teamSettings.read(db) }),
});
