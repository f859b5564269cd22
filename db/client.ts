import { mkdirSync } from "node:fs";
import path from "node:path";
import { createClient, type Client, type ResultSet } from "@libsql/client";
import { drizzle } from "drizzle-orm/libsql";
import type { BaseSQLiteDatabase } from "drizzle-orm/sqlite-core";
import { InputError } from "@/lib/engine/input-error";
import { FileClient } from "./file-client";
import { databaseFile, databaseUrl, fileUrl } from "./location";

/** The database, or a transaction on it. */
export type Database = BaseSQLiteDatabase<"async", ResultSet>;

export type Connection = Database & { $client: Client };

export function openDatabase(url: string, authToken?: string): Connection {
  const file = databaseFile(url);
  try {
    if (!file) return drizzle(createClient({ url, authToken }));
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    return drizzle(new FileClient(fileUrl(file)));
  } catch (error) {
    throw new InputError(`Cannot open the database ${file ?? "at DATABASE_URL"}: ${(error as Error).message}`);
  }
}

/** Moves recent writes from the write-ahead log into the file, so that after a clean stop the file holds everything. */
export async function closeDatabase({ $client: client }: Connection): Promise<void> {
  if (client.protocol === "file") await client.execute("pragma wal_checkpoint(truncate)");
  client.close();
}

// Next.js loads a module once per bundle, and all of them must share the one writer.
const shared = globalThis as { hallucinationGuardClient?: Client };
let connection: Connection | undefined;

/** The database at DATABASE_URL, opened at first use so that the build needs none. */
export function getDatabase(): Connection {
  shared.hallucinationGuardClient ??= openDatabase(databaseUrl(), process.env.DATABASE_AUTH_TOKEN || undefined).$client;
  return (connection ??= drizzle(shared.hallucinationGuardClient));
}
