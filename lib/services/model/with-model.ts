import { sql } from "drizzle-orm";
import { modelUsage } from "@/db/schema/model";
import { requireModel, type Model, type ModelCall } from "@/lib/model";
import { today, type Context } from "../core";
import { modelSettings } from "./model-settings";

/**
 * Lends the models that the admin chose, and counts the tokens that the work used, even if it throws.
 * With no key it throws the error that says how to turn a model on; ask `hasModelKey` first where one is optional.
 */
export async function withModel<Result>(context: Context, work: (model: Model) => Promise<Result>): Promise<Result> {
  const { writing, checking, audit } = await modelSettings.read(context.db);
  const calls: ModelCall[] = [];
  const model = requireModel({ names: { writing, checking, audit }, onCall: (call) => calls.push(call) });
  try {
    return await work(model);
  } finally {
    for (const call of calls) await countCall(context, call);
  }
}

async function countCall(context: Context, { job, model, tokens }: ModelCall): Promise<void> {
  const { input, output, cache_read: cacheRead, cache_write: cacheWrite } = tokens;
  await context.db
    .insert(modelUsage)
    .values({ day: today(context), model, job, calls: 1, input, output, cacheRead, cacheWrite })
    .onConflictDoUpdate({
      target: [modelUsage.day, modelUsage.model, modelUsage.job],
      set: {
        calls: sql`${modelUsage.calls} + 1`,
        input: sql`${modelUsage.input} + ${input}`,
        output: sql`${modelUsage.output} + ${output}`,
        cacheRead: sql`${modelUsage.cacheRead} + ${cacheRead}`,
        cacheWrite: sql`${modelUsage.cacheWrite} + ${cacheWrite}`,
      },
    });
}
