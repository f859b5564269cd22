import { defineVerb } from "../core";
import { itemInput, versionInput } from "./inputs";
import { contentAt, reasonInput, saveChanges } from "./save-changes";

/** Takes a fact, an anti-fact or a quote out of the ground truth. Its versions stay, so it can be restored. */
export const deleteItem = defineVerb({
  permission: "facts.write",
  input: itemInput.extend({ version: versionInput, reason: reasonInput }),
  run: (context, { version, reason, ...id }) =>
    saveChanges(context, { reason }, (truth) => {
      contentAt(truth, id, version);
      return [{ ...id, content: null }];
    }),
});
