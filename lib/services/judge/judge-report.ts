import { z } from "zod";
import { AUDIENCES } from "@/lib/engine";
import { judge, type Judgement } from "@/lib/judge";
import { hasModelKey, type Model } from "@/lib/model";
import { performApart } from "../check/check-apart";
import { type Context, defineVerb, today } from "../core";
import { withModel } from "../model/with-model";
import { storedLibrary } from "../sources/stored-library";
import { loadTruth } from "../truth/load-truth";

const judgeRequest = z.object({
  text: z.string(),
  /** What the judgement calls the report. */
  name: z.string().max(500).default("report"),
  audience: z.enum(AUDIENCES).default("external"),
  /** It runs only where a model is connected. */
  selfcheck: z.boolean().default(true),
});

/** Judges a text by the dashboard's sources and ground truth. It stores nothing. */
export const judgeReport = defineVerb({
  permission: "judge.run",
  input: judgeRequest,
  run: (ctx, request): Promise<Judgement> =>
    performApart({ name: "judge", actor: ctx.actor, request }, () => judgeHere(ctx, request)),
});

async function judgeHere(
  ctx: Context,
  { text, name, audience, selfcheck }: z.output<typeof judgeRequest>,
): Promise<Judgement> {
  const { index: truth } = await loadTruth(ctx);
  const asOf = today(ctx);
  const library = await storedLibrary(ctx.db, text, { truth, asOf });
  const run = (model?: Model): Promise<Judgement> =>
    judge(text, { name, library, truth, asOf, audience, model, now: ctx.now() });
  return selfcheck && hasModelKey() ? withModel(ctx, run) : run();
}
