import { z } from "zod";
import { AUDIENCES } from "@/lib/engine";
import { judge, type Judgement } from "@/lib/judge";
import { hasModelKey, type Model } from "@/lib/model";
import { defineVerb, today } from "../core";
import { withModel } from "../model/with-model";
import { storedLibrary } from "../sources/stored-library";
import { loadTruth } from "../truth/load-truth";

/** Judges a text by the dashboard's sources and ground truth. It stores nothing. */
export const judgeReport = defineVerb({
  permission: "judge.run",
  input: z.object({
    text: z.string(),
    /** What the judgement calls the report. */
    name: z.string().max(500).default("report"),
    audience: z.enum(AUDIENCES).default("external"),
    /** It runs only where a model is connected. */
    selfcheck: z.boolean().default(true),
  }),
  async run(ctx, { text, name, audience, selfcheck }): Promise<Judgement> {
    const { index: truth } = await loadTruth(ctx);
    const asOf = today(ctx);
    const library = await storedLibrary(ctx.db, text, { truth, asOf });
    const run = (model?: Model): Promise<Judgement> =>
      judge(text, { name, library, truth, asOf, audience, model, now: ctx.now() });
    return selfcheck && hasModelKey() ? withModel(ctx, run) : run();
  },
});
