import { createHash } from "node:crypto";
import { sql } from "drizzle-orm";
import { sources } from "@/db/schema/sources";
import { indexSources, type CheckOptions, type Settings, type SourceIndex, type SourceText } from "@/lib/engine";
import type { Database } from "../core";
import { asSourceTexts, readPassages } from "./search/find-passages";
import { retrieve } from "./search/retrieve";

/** Up to this much text, the engine reads every source whole, as it does on the command line. */
export const READ_WHOLE_UP_TO = 300_000;

/** Names the state of a library that is read whole: it differs whenever a source does. Null for a larger one. */
export async function editionOf(db: Database): Promise<string | null> {
  const [{ length }] = await db.select({ length: sql<number>`total(${sources.textLength})` }).from(sources);
  if (length > READ_WHOLE_UP_TO) return null;
  const { name, contentId, internal } = sources;
  const rows = await db.select({ name, contentId, internal }).from(sources).orderBy(contentId);
  return createHash("sha256").update(JSON.stringify(rows)).digest("hex");
}

export async function readWhole(db: Database): Promise<SourceText[]> {
  return asSourceTexts(await readPassages(db));
}

let cached: { key: string; index: SourceIndex | undefined } | undefined;

/** What the engine needs of the sources to check a text: all of a small library, or the passages that bear on it. */
export async function loadSources(db: Database, text: string, options: CheckOptions): Promise<SourceIndex | undefined> {
  const { settings } = options.truth.file;
  const whole = await loadWholeLibrary(db, settings);
  return whole ? whole.index : indexSources(await retrieve(db, text, options), settings);
}

/** A small library, which serves every text alike. It has no index while it is empty. Null for a larger one. */
export async function loadWholeLibrary(db: Database, settings: Settings): Promise<{ index?: SourceIndex } | null> {
  const edition = await editionOf(db);
  if (edition === null) return null;

  const key = edition + JSON.stringify(settings);
  if (cached?.key === key) return cached;
  const texts = await readWhole(db);
  const index = texts.length > 0 ? indexSources(texts, settings) : undefined;
  if ((await editionOf(db)) === edition) cached = { key, index };
  return { index };
}
