import { z } from "zod";
import { defineVerb, NotFoundError } from "../core";
import { nameInput, quoteInput, valueTextInput } from "./inputs";
import { factOf, loadTruth } from "./load-truth";
import { factName } from "./naming";
import { fileProposal, originInput } from "./proposals/file-proposal";

/** "Propose as a fact": a new fact, or a new value for the fact of that name. */
export const proposeFact = defineVerb({
  permission: "proposals.create",
  input: originInput.extend({ name: nameInput, value: valueTextInput }),
  run: (context, proposal) => fileProposal(context, { ...proposal, kind: "fact" }),
});

/** "This is about…": other words for a fact that is already there. */
export const proposeAlias = defineVerb({
  permission: "proposals.create",
  input: originInput.extend({
    key: z.string(),
    alias: z.string().trim().min(1, "Give the words that the draft uses.").max(120, "Keep it under 120 characters."),
  }),
  async run(context, { key, alias, ...origin }) {
    const fact = factOf(await loadTruth(context), key);
    if (!fact) throw new NotFoundError("That fact is no longer in the ground truth.");
    return fileProposal(context, {
      ...origin,
      kind: "alias",
      name: factName(key, fact.entry),
      value: alias,
      factKey: key,
    });
  },
});

export const proposeQuote = defineVerb({
  permission: "proposals.create",
  input: originInput.extend(quoteInput.shape),
  run: (context, { speaker, text, ...origin }) =>
    fileProposal(context, { ...origin, kind: "quote", name: speaker, value: text }),
});
