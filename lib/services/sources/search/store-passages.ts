import { setImmediate as letOthersRun } from "node:timers/promises";
import { eq, inArray, lte } from "drizzle-orm";
import { sourceContents, sourcePassages } from "@/db/schema/sources";
import { splitPassages } from "@/lib/files/sources/passages/split-passages";
import type { Context } from "../../core";
import { figureWords } from "./figure-words";

/** Few enough that other requests, and other writers, wait only some milliseconds. */
const PASSAGES_AT_A_TIME = 40;
/** An upload that is this old was cut short by a crash. */
const ABANDONED_AFTER_MS = 6 * 60 * 60 * 1000;

/** Indexes a text as new content, which no check sees until a source points at it. Resolves to the content's id. */
export async function storePassages(
  { db, now }: Context,
  text: string,
  onProgress?: (share: number) => void,
): Promise<string> {
  const contentId = crypto.randomUUID();
  const discardAt = new Date(now().getTime() + ABANDONED_AFTER_MS).toISOString();
  await db.insert(sourceContents).values({ id: contentId, discardAt });

  const waiting: (typeof sourcePassages.$inferInsert)[] = [];
  let [position, done] = [0, 0];
  for (const passage of splitPassages(text)) {
    waiting.push({ ...passage, contentId, position: position++, figures: figureWords(passage.body) });
    done += passage.body.length;
    if (waiting.length < PASSAGES_AT_A_TIME && done < text.length) continue;
    await db.insert(sourcePassages).values(waiting.splice(0));
    onProgress?.(done / text.length);
    await letOthersRun();
  }
  return contentId;
}

/** Keeps content for good, or lets the next sweep have it. */
export async function setInUse({ db, now }: Context, contentId: string, inUse: boolean): Promise<void> {
  await db
    .update(sourceContents)
    .set({ discardAt: inUse ? null : now().toISOString() })
    .where(eq(sourceContents.id, contentId));
}

/** Deletes the content that nothing points at, a little at a time. */
export async function sweepPassages({ db, now }: Context): Promise<void> {
  const due = await db.select().from(sourceContents).where(lte(sourceContents.discardAt, now().toISOString()));
  for (const { id } of due) {
    const some = db
      .select({ id: sourcePassages.id })
      .from(sourcePassages)
      .where(eq(sourcePassages.contentId, id))
      .limit(PASSAGES_AT_A_TIME);
    while ((await db.delete(sourcePassages).where(inArray(sourcePassages.id, some))).rowsAffected > 0)
      await letOthersRun();
    await db.delete(sourceContents).where(eq(sourceContents.id, id));
  }
}
