import { gte } from "drizzle-orm";
import { checkDays } from "@/db/schema/overview";
import type { Database } from "../core";
import { addDays, DAY_MS, type Period } from "./period";

export interface Tally {
  checks: number;
  /** Checks in which no claim failed. */
  passed: number;
}

export interface PassRate extends Tally {
  /** Oldest first, each named by its first day. One with no checks is kept, so that the chart's axis is even. */
  buckets: (Tally & { from: string })[];
}

export async function readPassRate(db: Database, { from, days, daysPerBucket }: Period): Promise<PassRate> {
  const buckets = Array.from({ length: days / daysPerBucket }, (_, index) => ({
    from: addDays(from, index * daysPerBucket),
    checks: 0,
    passed: 0,
  }));
  for (const { day, checks, passed } of await db.select().from(checkDays).where(gte(checkDays.day, from))) {
    const bucket = buckets[Math.floor((Date.parse(day) - Date.parse(from)) / DAY_MS / daysPerBucket)];
    if (!bucket) continue;
    bucket.checks += checks;
    bucket.passed += passed;
  }
  const total = (field: keyof Tally): number => buckets.reduce((sum, tally) => sum + tally[field], 0);
  return { checks: total("checks"), passed: total("passed"), buckets };
}
