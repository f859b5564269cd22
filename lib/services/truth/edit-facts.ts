import { z } from "zod";
import { defineVerb, FieldsError, NotFoundError, today } from "../core";
import { validEntry, withNewValue } from "./fact-entry";
import { nameInput, valueTextInput, versionInput } from "./inputs";
import { factOf, type Truth } from "./load-truth";
import { factName, keyFromName, newFactKey } from "./naming";
import { contentAt, reasonInput, saveChanges } from "./save-changes";
import { SECTIONS, type Change, type FactContent } from "./store/item";
import { typedValue } from "./typed-value";

/** An entry is validated as the file's facts are. */
const factInput = z.object({
  section: z.enum(SECTIONS),
  entry: z.record(z.string(), z.unknown()),
  reason: reasonInput,
});

/** Makes a fact from its plain name. The key follows from the name, so that nobody needs to know the conventions. */
export const createFact = defineVerb({
  permission: "facts.write",
  input: factInput.extend({ name: nameInput, banned: z.boolean().default(false) }),
  run: (context, { name, banned, section, entry, reason }) =>
    saveChanges(context, { reason }, (truth) => [
      newFact(truth, newFactKey(name, { banned }), {
        kind: "fact",
        section,
        entry: validEntry({ ...entry, label: name }, truth.file.settings),
      }),
    ]),
});

/** A person is two facts, their name and their title, tied by their keys. */
export const createPersonFacts = defineVerb({
  permission: "facts.write",
  input: z.object({
    name: z.string().trim().min(1, "Give their full name.").max(120),
    title: z.string().trim().max(120).refine(keyFromName, "Give their title."),
    reason: reasonInput,
  }),
  run: (context, { name, title, reason }) =>
    saveChanges(context, { reason }, (truth) => {
      // A key's words bind claims for ever, so the title, which will change, stays out of it.
      let number = 1;
      while (factOf(truth, `person_${number}_full`) || factOf(truth, `person_${number}_role`)) number++;
      const fact = (value: string, label: string): FactContent => ({
        kind: "fact",
        section: "static",
        entry: { value, label },
      });
      return [
        newFact(truth, `person_${number}_full`, fact(name, "Team member")),
        newFact(truth, `person_${number}_role`, fact(title, `${name}’s title`)),
      ];
    }),
});

function newFact(truth: Truth, key: string, content: FactContent): Change {
  const taken = factOf(truth, key);
  if (!taken) return { kind: "fact", key, content };
  const message = `There is already a fact called “${factName(key, taken.entry)}”. Edit that one, or choose another name.`;
  throw new FieldsError(message, { name: message });
}

export const editFact = defineVerb({
  permission: "facts.write",
  input: factInput.extend({ key: z.string(), version: versionInput }),
  run: (context, { key, version, section, entry, reason }) =>
    saveChanges(context, { reason }, (truth) => {
      contentAt(truth, { kind: "fact", key }, version);
      return [{ kind: "fact", key, content: { kind: "fact", section, entry: validEntry(entry, truth.file.settings) } }];
    }),
});

/** The edit in a table's cell: a static fact's value is replaced, and a dynamic one gains a snapshot for today. */
export const setFactValue = defineVerb({
  permission: "facts.write",
  input: z.object({
    key: z.string(),
    version: versionInput,
    value: z.union([valueTextInput, z.array(valueTextInput).max(10_000)]),
    reason: reasonInput,
  }),
  run: (context, { key, version, value, reason }) =>
    saveChanges(context, { reason }, (truth) => {
      const fact = contentAt(truth, { kind: "fact", key }, version);
      if (fact.kind !== "fact") throw new NotFoundError("That is not a fact.");
      return [
        {
          kind: "fact",
          key,
          content: {
            ...fact,
            entry: withNewValue(fact, Array.isArray(value) ? value.map(typedValue) : typedValue(value), today(context)),
          },
        },
      ];
    }),
});
