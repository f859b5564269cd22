import { gt, sum } from "drizzle-orm";
import { z } from "zod";
import { modelUsage } from "@/db/schema/model";
import { defineVerb } from "../core";

const DAYS = 30;
const DAY_MS = 86_400_000;

/** The tokens of the last 30 days, for each job and model. */
export const getTokenUse = defineVerb({
  permission: "settings.read",
  input: z.void(),
  async run({ db, now }) {
    const before = new Date(now().getTime() - DAYS * DAY_MS).toISOString().slice(0, 10);
    const { day, job, model, calls, input, output, cacheRead, cacheWrite } = modelUsage;
    const rows = await db
      .select({
        job,
        model,
        calls: sum(calls).mapWith(Number),
        input: sum(input).mapWith(Number),
        output: sum(output).mapWith(Number),
        cacheRead: sum(cacheRead).mapWith(Number),
        cacheWrite: sum(cacheWrite).mapWith(Number),
      })
      .from(modelUsage)
      .where(gt(day, before))
      .groupBy(job, model)
      .orderBy(job, model);
    return { days: DAYS, rows };
  },
});
