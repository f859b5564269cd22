import { defineVerb, transact } from "../core";
import { reassessDrafts } from "../drafts/reassess-drafts";
import { checkSettings } from "./check-settings";

/** Resolves to the approved and published drafts that the new settings make wrong. */
export const updateCheckSettings = defineVerb({
  permission: "settings.write",
  input: checkSettings.schema,
  run: (context, settings) =>
    transact(context, async (tx) =>
      (await checkSettings.write(tx, settings)) ? reassessDrafts(tx) : { nowWrong: [] },
    ),
});
