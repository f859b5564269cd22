import { eq } from "drizzle-orm";
import { apiKeys } from "@/db/schema/api-keys";
import type { Actor, Database } from "../core";
import { untilNextChange } from "../core/until-next-change";
import { findActor } from "../people/find-actor";
import { apiSettings } from "./api-settings";
import { hashKey } from "./key";

export interface KeyInUse {
  id: string;
  /** Its owner, with the role that they have now. */
  actor: Actor;
  requestsPerMinute: number;
}

const keysSeen = untilNextChange(() => new Map<string, KeyInUse>());

/** Null for a key that is unknown or revoked. It writes nothing, and a revocation holds from the next request. */
export async function findKey(db: Database, key: string): Promise<KeyInUse | null> {
  const keyHash = hashKey(key);
  const seen = await keysSeen(db);
  const found = seen.get(keyHash) ?? (await readKey(db, keyHash));
  if (found) seen.set(keyHash, found);
  return found;
}

async function readKey(db: Database, keyHash: string): Promise<KeyInUse | null> {
  const [row] = await db.select().from(apiKeys).where(eq(apiKeys.keyHash, keyHash));
  const actor = row && (await findActor(db, row.ownerId, "api-key"));
  return actor ? { id: row.id, actor, ...(await apiSettings.read(db)) } : null;
}
