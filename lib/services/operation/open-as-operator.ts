import { existsSync } from "node:fs";
import { closeDatabase, getDatabase } from "@/db/client";
import { databaseFile, databaseUrl } from "@/db/location";
import { migrateDatabase } from "@/db/migrate";
import { InputError } from "@/lib/engine/input-error";
import { createContext, OPERATOR, type Context } from "../core";

export { packageRoot } from "@/db/package-root";

export interface OperatorContext extends Context {
  close: () => Promise<void>;
}

/**
 * Opens and migrates the database at DATABASE_URL, for a command. Without `create` it must exist: run in the wrong
 * folder, a backup or a verification of a new, empty database would look like success.
 */
export async function openAsOperator({ create }: { create: boolean }): Promise<OperatorContext> {
  const file = databaseFile(databaseUrl());
  if (file && !create && !existsSync(file)) {
    throw new InputError(`There is no database at ${file}. Run this where the server runs, or set DATABASE_URL.`);
  }
  const db = getDatabase();
  await migrateDatabase(db);
  return { ...createContext(OPERATOR, db), close: () => closeDatabase(db) };
}

export function isRemoteDatabase(): boolean {
  return databaseFile(databaseUrl()) === null;
}
