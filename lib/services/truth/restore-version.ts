import { defineVerb, NotFoundError } from "../core";
import { itemInput, versionInput } from "./inputs";
import { loadVersion } from "./load-truth";
import { assertUnchanged, reasonInput, saveChanges } from "./save-changes";

/** Makes an earlier version current again, as a new version. A deleted item comes back this way too. */
export const restoreVersion = defineVerb({
  permission: "facts.write",
  input: itemInput.extend({ restore: versionInput, version: versionInput, reason: reasonInput }),
  async run(context, { restore, version, reason, ...id }) {
    const content = await loadVersion(context, id, restore);
    if (!content) throw new NotFoundError("That version has nothing to restore.");
    return saveChanges(context, { reason: reason || `Restored version ${restore}`, did: "restored" }, (truth) => {
      assertUnchanged(truth, id, version);
      return [{ ...id, content }];
    });
  },
});
