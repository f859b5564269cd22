import { defineVerb, transact } from "../core";
import { modelSettings } from "./model-settings";

export const updateModelSettings = defineVerb({
  permission: "settings.write",
  input: modelSettings.schema,
  run: (context, settings) => transact(context, (tx) => modelSettings.write(tx, settings)),
});
