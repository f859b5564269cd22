import { z } from "zod";
import { defineVerb, FieldsError } from "../core";
import { factFinder } from "./fact-finder";
import { nameInput, valueTextInput, versionInput } from "./inputs";
import { antiFactKey, antiFactName, keyFromName } from "./naming";
import { contentAt, reasonInput, saveChanges } from "./save-changes";
import { slotOf, type AntiFactContent } from "./store/item";
import { typedValue } from "./typed-value";

const valuesInput = z.object({
  values: z.array(valueTextInput).min(1, "Give at least one value.").max(500, "Keep it to 500 values."),
  reason: reasonInput,
});

function contentOf(values: string[]): AntiFactContent {
  return { kind: "anti_fact", values: [...new Set(values.map(typedValue))] };
}

/** `subject` is what the values must not be said of: the name of a fact, or any other words. */
export const createAntiFact = defineVerb({
  permission: "facts.write",
  input: valuesInput.extend({ subject: nameInput }),
  run: (context, { subject, values, reason }) =>
    saveChanges(context, { reason }, (truth) => {
      const key = antiFactKey(factFinder(truth)(subject) ?? keyFromName(subject));
      if (truth.items.get(slotOf({ kind: "anti_fact", key }))?.content) {
        const message = `“${antiFactName(key)}” already has anti-facts. Add to those.`;
        throw new FieldsError(message, { subject: message });
      }
      return [{ kind: "anti_fact", key, content: contentOf(values) }];
    }),
});

export const editAntiFact = defineVerb({
  permission: "facts.write",
  input: valuesInput.extend({ key: z.string(), version: versionInput }),
  run: (context, { key, version, values, reason }) =>
    saveChanges(context, { reason }, (truth) => {
      contentAt(truth, { kind: "anti_fact", key }, version);
      return [{ kind: "anti_fact", key, content: contentOf(values) }];
    }),
});
