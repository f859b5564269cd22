import { z } from "zod";
import { defineVerb, today } from "../core";
import { countWrongDrafts } from "../impact/count-wrong-drafts";
import { loadTruth } from "../truth/load-truth";
import { type MisquotedFact, readMisquotedFacts } from "./misquoted-facts";
import { type PassRate, readPassRate } from "./pass-rate";
import { type Period, periodEnding, RANGES } from "./period";
import { type QueueAge, readQueueAge } from "./queue-age";
import { findStaleFacts, type StaleFacts } from "./stale-facts";

export interface Overview {
  /** What the pass rate and the misquoted facts cover. The rest is as of now. */
  period: Period;
  passRate: PassRate;
  misquoted: MisquotedFact[];
  stale: StaleFacts;
  queue: QueueAge;
  /** Approved or published drafts that a changed fact has made wrong. */
  nowWrong: number;
}

/** Takes a page's search parameters. It names facts and never gives their values, so every role may see all of it. */
export const getOverview = defineVerb({
  permission: "overview.read",
  input: z.record(z.string(), z.unknown()).transform(({ range }) => z.enum(RANGES).catch("month").parse(range)),
  async run(ctx, range): Promise<Overview> {
    const { db } = ctx;
    const period = periodEnding(today(ctx), range);
    const truth = await loadTruth(ctx);
    return {
      period,
      passRate: await readPassRate(db, period),
      misquoted: await readMisquotedFacts(db, truth, period.from),
      stale: findStaleFacts(truth.file, today(ctx)),
      queue: await readQueueAge(ctx),
      nowWrong: await countWrongDrafts(ctx),
    };
  },
});
