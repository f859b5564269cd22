import { defineVerb, transact } from "../core";
import { reassessDrafts } from "../drafts/reassess-drafts";
import { modelSettings } from "./model-settings";

export const updateModelSettings = defineVerb({
  permission: "settings.write",
  input: modelSettings.schema,
  run: (context, settings) =>
    transact(context, async (tx): Promise<void> => {
      const before = await modelSettings.read(tx.db);
      await modelSettings.write(tx, settings);
      // A draft may have been published on the strength of a link that is no longer trusted.
      if (before.trustLinks !== settings.trustLinks) await reassessDrafts(tx);
    }),
});
