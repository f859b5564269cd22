import { eq, min, type SQL, sql } from "drizzle-orm";
import { reviews } from "@/db/schema/reviews";
import type { Context } from "../core";
import { DAY_MS } from "./period";

export interface QueueAge {
  waiting: number;
  leaks: number;
  /** How long the oldest has waited, in hours. Null for an empty queue. */
  oldestHours: number | null;
  byAge: { underADay: number; underThreeDays: number; underAWeek: number; longer: number };
}

const HOUR_MS = DAY_MS / 24;

export async function readQueueAge({ db, now }: Context): Promise<QueueAge> {
  const time = now().getTime();
  const within = (days: number): SQL<number> =>
    sql`count(*) filter (where ${reviews.queuedAt} > ${new Date(time - days * DAY_MS).toISOString()})`;
  const [{ waiting, leaks, oldest, day, threeDays, week }] = await db
    .select({
      waiting: sql<number>`count(*)`,
      leaks: sql<number>`count(*) filter (where ${reviews.priority} = 0)`,
      oldest: min(reviews.queuedAt),
      day: within(1),
      threeDays: within(3),
      week: within(7),
    })
    .from(reviews)
    .where(eq(reviews.state, "open"));
  return {
    waiting,
    leaks,
    oldestHours: oldest === null ? null : Math.floor((time - Date.parse(oldest)) / HOUR_MS),
    byAge: { underADay: day, underThreeDays: threeDays - day, underAWeek: week - threeDays, longer: waiting - week },
  };
}
