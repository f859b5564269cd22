import { and, eq, type SQL } from "drizzle-orm";
import { generatedTexts, modelReadings } from "@/db/schema/model";
import type { Audience, CheckOptions, Report } from "@/lib/engine";
import { applyReading, type Reading } from "@/lib/generate/deep-check/reading";
import { checkApart } from "../check/check-apart";
import type { Database } from "../core";
import { hashText } from "../drafts/draft";
import { modelSettings } from "./model-settings";

export interface Subject {
  text: string;
  audience: Audience;
}

export interface StoredReading {
  reading: Reading;
  truthRevision: string;
}

function keyOf({ text, audience }: Subject): SQL | undefined {
  return and(eq(modelReadings.textHash, hashText(text)), eq(modelReadings.audience, audience));
}

export async function findReading(db: Database, subject: Subject): Promise<StoredReading | undefined> {
  const [row] = await db.select().from(modelReadings).where(keyOf(subject));
  return row && { reading: row.reading as Reading, truthRevision: row.truthRevision };
}

export async function storeReading(db: Database, { text, audience }: Subject, stored: StoredReading): Promise<void> {
  await db
    .insert(modelReadings)
    .values({ textHash: hashText(text), audience, ...stored })
    .onConflictDoUpdate({ target: [modelReadings.textHash, modelReadings.audience], set: stored });
}

export async function forgetReading(db: Database, subject: Subject): Promise<void> {
  await db.delete(modelReadings).where(keyOf(subject));
}

export async function markGenerated(
  db: Database,
  text: string,
  origin: { brief: string; regenerationCount: number },
): Promise<void> {
  await db
    .insert(generatedTexts)
    .values({ textHash: hashText(text), ...origin })
    .onConflictDoUpdate({ target: generatedTexts.textHash, set: origin });
}

/**
 * Checks a text with all that is on record of a model's part in it: that a model wrote it, and what a model read in
 * it. So publishing and reviewing agree with the deep check, and call no model.
 */
export async function checkOnRecord(
  db: Database,
  text: string,
  options: CheckOptions & { audience: Audience },
): Promise<Report> {
  const [origin] = await db
    .select()
    .from(generatedTexts)
    .where(eq(generatedTexts.textHash, hashText(text)));
  const stored = await findReading(db, { text, audience: options.audience });
  const check = origin ? { ...options, generated: { brief: origin.brief } } : options;
  const report = stored
    ? await applyReading(text, stored.reading, check, { ...(await modelSettings.read(db)), runRules: checkApart })
    : await checkApart(text, check);
  return origin ? { ...report, regeneration_count: origin.regenerationCount } : report;
}
