import { defineVerb } from "../core";
import { withImpact } from "../impact/with-impact";
import { modelSettings } from "./model-settings";

export const updateModelSettings = defineVerb({
  permission: "settings.write",
  input: modelSettings.schema,
  run: (context, settings) =>
    withImpact(context, async (tx) => {
      const before = await modelSettings.read(tx.db);
      await modelSettings.write(tx, settings);
      // A draft may have been published on the strength of a link that is no longer trusted.
      if (before.trustLinks !== settings.trustLinks) await tx.recheck("everything");
    }),
});
