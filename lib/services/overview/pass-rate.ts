import { gte, sql } from "drizzle-orm";
import { draftVersions } from "@/db/schema/drafts";
import type { Database } from "../core";
import { addDays, type Period } from "./period";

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
  const bucket = sql<number>`cast((julianday(${draftVersions.createdAt}) - julianday(${from})) / ${daysPerBucket} as integer)`;
  const rows = await db
    .select({
      index: bucket.as("bucket"),
      checks: sql<number>`count(*)`,
      passed: sql<number>`sum(${draftVersions.fails} = 0)`,
    })
    .from(draftVersions)
    .where(gte(draftVersions.createdAt, from))
    .groupBy(sql`bucket`);
  for (const { index, ...tally } of rows) if (buckets[index]) Object.assign(buckets[index], tally);
  const total = (field: keyof Tally): number => buckets.reduce((sum, tally) => sum + tally[field], 0);
  return { checks: total("checks"), passed: total("passed"), buckets };
}
