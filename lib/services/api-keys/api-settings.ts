import { z } from "zod";
import { defineSettings, defineVerb, transact } from "../core";

const LIMIT_RANGE = "The limit is a whole number from 1 to 10,000,000.";

export const apiSettings = defineSettings({
  key: "api",
  name: "API",
  schema: z.object({ requestsPerMinute: z.int(LIMIT_RANGE).min(1, LIMIT_RANGE).max(10_000_000, LIMIT_RANGE) }),
  defaults: { requestsPerMinute: 1200 },
  labels: { requestsPerMinute: "Requests a minute for each key" },
});

export const getApiSettings = defineVerb({
  permission: "settings.read",
  input: z.void(),
  run: ({ db }) => apiSettings.read(db),
});

export const updateApiSettings = defineVerb({
  permission: "settings.write",
  input: apiSettings.schema,
  run: (context, settings) => transact(context, (tx) => apiSettings.write(tx, settings)),
});
