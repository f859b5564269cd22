import { defineVerb } from "../core";
import { withImpact } from "../impact/with-impact";
import { checkSettings } from "./check-settings";

/** Resolves to the approved and published drafts that the new settings make wrong. */
export const updateCheckSettings = defineVerb({
  permission: "settings.write",
  input: checkSettings.schema,
  run: (context, settings) =>
    withImpact(context, async (tx) => {
      if (await checkSettings.write(tx, settings)) await tx.recheck("everything");
    }),
});
