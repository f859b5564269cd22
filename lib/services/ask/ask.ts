import { z } from "zod";
import { askQuestion, type Asked } from "@/lib/generate";
import { hasModelKey, type Model } from "@/lib/model";
import { defineVerb } from "../core";
import { loadCheckOptions } from "../drafts/checker";
import { audienceInput } from "../drafts/draft";
import { withModel } from "../model/with-model";

/** Neither the question nor the answer is stored, so there is no audit row. Only the tokens are counted. */
export const ask = defineVerb({
  permission: "ask.run",
  input: z.object({ question: z.string(), audience: audienceInput.default("external") }),
  async run(context, { question, audience }): Promise<Asked> {
    const optionsFor = await loadCheckOptions(context);
    const answer = (model: Model | null): Promise<Asked> =>
      askQuestion(question, { model, checkFor: (text) => optionsFor(text, audience) });
    return hasModelKey() ? withModel(context, answer) : answer(null);
  },
});
