import { z } from "zod";
import { can, ConflictError, defineVerb, NotFoundError } from "../core";
import { createFact } from "../truth/edit-facts";
import { createQuote } from "../truth/edit-quotes";
import { originInput } from "../truth/proposals/file-proposal";
import { proposeFact, proposeQuote } from "../truth/propose";
import { typedValue } from "../truth/typed-value";
import { GONE, sourceNamed } from "./source";

const input = originInput.extend({
  evidence: z.object({ source: z.string(), line: z.int() }),
  claim: z.union([
    z.object({ name: z.string(), value: z.string().min(1, "Give a value.") }),
    z.object({ speaker: z.string(), text: z.string() }),
  ]),
});

/** "Make this a fact": adds what a source says to the ground truth, or proposes it for someone who may not. */
export const makeFact = defineVerb({
  permission: "proposals.create",
  input,
  async run(ctx, { evidence, claim, ...origin }): Promise<"added" | "proposed"> {
    const source = await sourceNamed(ctx.db, evidence.source);
    if (!source) throw new NotFoundError(GONE);
    if (source.internal && "speaker" in claim) {
      throw new ConflictError("An approved quote may go into any draft, and this one is from an internal source.");
    }
    const place = `${source.name}, line ${evidence.line}`;
    const note = `From ${source.internal ? "the internal source " : ""}${place}. ${origin.note}`.trim();

    if (!can(ctx.actor, "facts.write")) {
      const proposal = { ...origin, note };
      await ("speaker" in claim
        ? proposeQuote(ctx, { ...proposal, ...claim })
        : proposeFact(ctx, { ...proposal, ...claim }));
      return "proposed";
    }
    if ("speaker" in claim) await createQuote(ctx, { ...claim, reason: note });
    else {
      const entry = { value: typedValue(claim.value), source: place, ...(source.internal && { internal: true }) };
      await createFact(ctx, { name: claim.name, section: "static", entry, reason: note });
    }
    return "added";
  },
});
