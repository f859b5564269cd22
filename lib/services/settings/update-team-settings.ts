import { defineVerb, transact } from "../core";
import { teamSettings } from "./team-settings";

export const updateTeamSettings = defineVerb({
  permission: "settings.write",
  input: teamSettings.schema,
  run: (context, settings) => transact(context, (tx) => teamSettings.write(tx, settings)),
});
